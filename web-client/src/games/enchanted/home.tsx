import type { PowerId } from "../../generated/protocol";
import { Lawn, Person } from "../../shared/Lawn";
import type { Description } from "../description";
import { PowerGlyph } from "./cards/PowerIcon";

import "./home.css";

function Bubble({ power, x, y }: { power: PowerId; x: number; y: number }) {
  return (
    <g class="picture-power" transform={`translate(${x} ${y})`}>
      <circle class="mark" r="23" />
      <PowerGlyph power={power} size={27} />
    </g>
  );
}

function Power() {
  return (
    <Lawn>
      <Person side="white" x={150} y={122} />
      <Person side="red" x={66} y={152} arms="up" />
      <Person side="red" x={234} y={152} arms="up" />
      <Bubble power="wizard" x={66} y={46} />
      <Bubble power="bomb" x={150} y={30} />
      <Bubble power="siren" x={234} y={46} />
    </Lawn>
  );
}

function Cast() {
  return (
    <Lawn>
      <polygon class="mark mark-sun" points="188,131 264,131 285,168 195,168" />
      <Person side="red" x={150} y={114} arms="up" />
      <Person side="red" x={66} y={152} arms="right" />
      <Bubble power="wizard" x={66} y={46} />
      <path class="mark-line" d="M186 42q52-6 52 92m-12-12 12 14 12-14" />
    </Lawn>
  );
}

export default {
  pictures: [
    { ...text.home.how.power, Picture: Power },
    { ...text.home.how.cast, Picture: Cast },
  ],
  choices: [
    {
      option: "deal",
      legend: text.home.duel.powers,
      values: [
        { value: "random", label: text.powerSetup.deals.random.label },
        { value: "draft", label: text.powerSetup.deals.draft.label },
      ],
    },
  ],
} satisfies Description["home"];
