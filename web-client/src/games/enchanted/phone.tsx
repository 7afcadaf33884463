import type { Scene } from "../../phone/scene";
import { restraint, type Tip, usualTip } from "../../phone/tips";
import type { RoomState } from "../../shared/link/state";
import type { Standing } from "../../shared/seat/standing";
import { sentences } from "../../shared/wording";
import type { Description, PanelProps } from "../description";
import { allCards, cardOf } from "./cards/cards";
import { PowerIcon } from "./cards/PowerIcon";
import { CardSheet } from "./questions/CardSheet";
import { PowerBrowser } from "./questions/PowerBrowser";
import { Coin, wordCoin } from "./scenes/Coin";
import { lessons } from "./scenes/lessons";
import { PowerQuestion, PowerWatching } from "./scenes/PowerScenes";
import { FEW_TURNS } from "./scenes/turns";

function GuideButton({ onOpen }: { onOpen(): void }) {
  return (
    <button type="button" class="button lobby-powers" onClick={onOpen}>
      <PowerIcon power="wizard" />
      {text.phone.powers.all}
    </button>
  );
}

function Guide({ room, standing }: PanelProps) {
  return (
    <div class="question">
      <PowerBrowser cards={allCards(room.settings.options)} side={standing.side} />
    </div>
  );
}

function OwnCard({ room, standing: { power, side }, onClose }: PanelProps) {
  const card = power && cardOf(power, room.settings.options);
  return <CardSheet title={text.seat.yourPower} {...{ card, side, onClose }} />;
}

function tip(state: RoomState, standing: Standing, scene: Scene): string | null {
  const bound = restraint(state, standing);
  // Whoever only watches reads that above the board.
  if (bound && scene === "watching") return null;
  const turns = state.phase?.question === "move" && state.position?.turns_left;
  const isLate = !bound && scene === "question" && turns && turns <= FEW_TURNS;
  return isLate ? text.phone.tips.turnsLeft({ turns }) : usualTip(state, standing);
}

function firstTips({ phase, position }: RoomState): Tip[] {
  const isMove = phase?.question === "move";
  return [
    ["pick", phase?.question === "pick" && text.phone.tips.pick],
    ["place", phase?.question === "place" && text.phone.tips.place],
    ["place_back", phase?.question === "place_back" && text.phone.tips.place_back],
    ["preview", isMove && phase.kind === "floor" && text.phone.tips.preview],
    ["squares", isMove && position?.square_powers && text.phone.tips.squares],
    ["cards", isMove && text.phone.tips.cards],
  ];
}

/** A power is said aloud once it is public: as its pawn is sent to its first square. */
function sayPower({ room }: RoomState, { own, power }: Standing, scene: Scene): string | null {
  if (!power || scene !== "instruction" || own.instruction?.reason !== "start") return null;
  const { name, sentence } = cardOf(power, room.settings.options);
  return sentences([text.phone.powers.own({ power: name }), sentence]);
}

function announce(state: RoomState, standing: Standing, scene: Scene) {
  const coin = !state.room.pause && wordCoin(state);
  return [coin && sentences([text.phone.coin.title, coin]), sayPower(state, standing, scene)];
}

export default {
  lessons,
  Gauge: Coin,
  Guide,
  GuideButton,
  OwnCard,
  // The first lesson has no powers.
  around: (question, view) =>
    view.state.position?.powers && <PowerQuestion view={view}>{question}</PowerQuestion>,
  Watching: PowerWatching,
  tip,
  firstTips,
  announce,
} satisfies Description["phone"];
