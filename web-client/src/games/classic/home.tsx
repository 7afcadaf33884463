import { Crown } from "../../shared/board/marks";
import { Lawn, Person } from "../../shared/Lawn";
import type { Description } from "../description";

function Jump() {
  return (
    <Lawn>
      <Person side="white" x={150} y={114} arms="up" />
      <Person side="red" x={56} y={152} />
      <path class="mark-line" d="M92 142q80 34 150-30m-19 1 20-2-3 20" />
    </Lawn>
  );
}

function Crowned() {
  return (
    <Lawn>
      <Person side="red" x={150} y={126} arms="up" />
      <g transform="translate(150 50) scale(1.1)">
        <Crown />
      </g>
      <Person side="white" x={66} y={152} />
      <Person side="white" x={234} y={152} />
    </Lawn>
  );
}

export default {
  pictures: [
    { ...text.home.how.jump, Picture: Jump },
    { ...text.home.how.crown, Picture: Crowned },
  ],
} satisfies Description["home"];
