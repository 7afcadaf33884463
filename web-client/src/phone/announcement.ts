import { phoneOf } from "../generated/games/phone";
import { armyName } from "../shared/armies";
import type { RoomState } from "../shared/link/state";
import { wordWinner } from "../shared/result";
import { leadFor, sayInstruction } from "../shared/seat/instruction";
import { questionTitle } from "../shared/seat/Pad";
import { sayPointing } from "../shared/seat/Pointing";
import type { Standing } from "../shared/seat/standing";
import { sentences } from "../shared/wording";
import type { Scene } from "./scene";
import { restraint } from "./tips";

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

function sayScene(state: RoomState, standing: Standing, scene: Scene): string {
  const { own, side, square, start } = standing;
  const { options } = state.room.settings;
  const place = square > 0 ? `${leadFor("start", state)} ${square}` : text.phone.pause.stayOff;
  const winner = state.position?.result?.winner;
  switch (scene) {
    case "lobby":
      return sentences([
        armyName(side, options),
        state.room.wait_beside && start ? text.phone.lobby.waitBeside : place,
      ]);
    case "freeze":
      return text.common.freeze;
    case "floor_check":
      return sentences([text.phone.pause.floorCheck, place]);
    case "result":
      return winner ? wordWinner(winner, options) : "";
    case "instruction":
      return sayInstruction(state, own);
    case "question":
      return sayQuestion(state, standing);
    case "watching":
      return "";
  }
}

/** What a seat's person needs to hear, if anything. Neighbours hear it too: it holds no secret. */
export function announcement(state: RoomState, standing: Standing, scene: Scene): string {
  if (scene === "question" && state.phase?.kind === "point") return sayPointing(standing);
  const held = state.position?.held?.some(({ piece }) => piece === standing.piece);
  const concerned = scene === "question" || (scene === "watching" && held);
  return sentences([
    scene === "question" && state.phase?.last_round && text.common.lastRound,
    sayScene(state, standing, scene),
    concerned && restraint(state, standing),
    ...(phoneOf(state.room.settings.game).announce?.(state, standing, scene) ?? []),
  ]);
}
