import { armyName } from "../shared/armies";
import type { RoomState } from "../shared/link/state";
import { cardOf } from "../shared/powers/cards";
import { wordWinner } from "../shared/result";
import { sayInstruction } from "../shared/seat/instruction";
import { questionTitle } from "../shared/seat/Pad";
import type { Standing } from "../shared/seat/standing";
import type { Scene } from "./scene";
import { dutyOfIt, restraint } from "./tips";

/** The coin flip, for as long as it is news. */
export function wordCoin({ position, phase, room }: RoomState): string | null {
  const news = room.status === "playing" && (position?.setting_up || phase?.kind === "walk");
  if (!news || !position?.coin) return null;
  const army = armyName(position.coin, room.settings.options);
  return position.setting_up
    ? text.phone.coin.pick({ side: army })
    : text.phone.coin.turn({ side: army });
}

function sayQuestion({ phase }: RoomState, { own: { pending, ready } }: Standing): string {
  switch (phase?.kind) {
    case "placing":
      return ready ? text.seat.placing.lockedIn : text.seat.question.place;
    case "ready":
      return text.seat.getReady;
    case "hands":
      return text.seat.wantToMove;
    case "floor":
    case "choose":
    case "orders":
      return pending === undefined ? questionTitle(phase) : text.seat.orderIsIn;
    default:
      return "";
  }
}

function becameIt({ step, phase }: RoomState, { it, piece }: Standing): boolean {
  const news = phase?.kind === "walk" ? (step?.events ?? []) : [];
  return it && news.some((event) => event.kind === "it" && event.piece === piece);
}

function sayScene(state: RoomState, standing: Standing, scene: Scene): string {
  const { own, square, start } = standing;
  const place = square > 0 ? `${text.phone.lobby.standOn} ${square}` : text.phone.pause.stayOff;
  const winner = state.position?.result?.winner;
  switch (scene) {
    case "lobby":
      return state.room.wait_beside && start ? text.phone.lobby.waitBeside : place;
    case "freeze":
      return text.common.freeze;
    case "floor_check":
      return `${text.phone.pause.floorCheck}. ${place}`;
    case "result":
      return winner ? wordWinner(winner, state.room.settings.options) : "";
    case "instruction":
      return sayInstruction(state, own);
    case "question":
      return sayQuestion(state, standing);
    case "watching":
      return "";
  }
}

/** A power is said aloud once it is public: as its pawn is sent to its first square. */
function sayPower({ room }: RoomState, { own, power }: Standing, scene: Scene): string | null {
  if (!power || scene !== "instruction" || own.instruction?.reason !== "start") return null;
  const { name, sentence } = cardOf(power, room.settings.options);
  return `${text.phone.powers.own({ power: name })}. ${sentence}`;
}

/** What a seat's person needs to hear, if anything. Neighbours hear it too: it holds no order. */
export function announcement(state: RoomState, standing: Standing, scene: Scene): string {
  const tagged = !state.room.pause && becameIt(state, standing);
  const held = state.position?.held?.some(({ piece }) => piece === standing.piece);
  const concerned = scene === "question" || (scene === "watching" && held);
  const coin = !state.room.pause && wordCoin(state);
  return [
    sayScene(state, standing, scene),
    tagged && dutyOfIt(state),
    concerned && restraint(state, standing),
    coin && `${text.phone.coin.title}. ${coin}`,
    sayPower(state, standing, scene),
  ]
    .filter(Boolean)
    .reduce<string>(
      (said, next) => `${said}${/^$|[.?!]$/.test(said) ? "" : "."} ${next}`.trim(),
      "",
    );
}
