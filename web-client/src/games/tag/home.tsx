import { Burst } from "../../shared/board/marks";
import { Lawn, Person } from "../../shared/Lawn";
import type { Description } from "../description";

function Tag() {
  return (
    <Lawn>
      <Person side="white" x={152} y={116} arms="up" it />
      <Person side="red" x={66} y={152} arms="up" />
      <path class="mark-line" d="M228 52q12-22 24-12t18-10" />
      <circle class="mark-ink" cx="220" cy="62" r="20" />
      <text class="picture-count" x="220" y="71" fill="var(--sun)">
        5
      </text>
      <g transform="translate(273 26) scale(0.24)">
        <Burst />
      </g>
    </Lawn>
  );
}

function Point() {
  return (
    <Lawn>
      <polygon class="mark mark-sun" points="119,92 181,92 188,131 112,131" />
      <Person side="red" x={66} y={152} arms="right" />
      <Person side="white" x={234} y={152} arms="left" />
      {(text.dir === "rtl" ? [1, 2, 3] : [3, 2, 1]).map((count, index) => (
        <g key={count} transform={`translate(${102 + 48 * index} 36)`}>
          <circle class="mark-ink" r="20" />
          <text class="picture-count" y="9" fill={count === 1 ? "var(--sun)" : "#fff"}>
            {count}
          </text>
        </g>
      ))}
    </Lawn>
  );
}

export default {
  pictures: [
    { ...text.home.how.tag, Picture: Tag },
    { ...text.home.how.point, Picture: Point },
  ],
} satisfies Description["home"];
