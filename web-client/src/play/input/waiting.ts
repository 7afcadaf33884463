// What is said while the board takes no input.

import type { Side } from "../../generated/protocol";
import { armyName, SIDES } from "../../shared/armies";
import type { Input } from "../../shared/input/input";
import type { RoomState } from "../../shared/link/state";
import type { Captain } from "../captains";
import type { Asked } from "./asked";

/** The sides that the room waits for. */
export function awaitedSides({ room, seats, phase, presence, you }: RoomState): Side[] {
  if (!phase || room.pause) return [];
  const isReady = (id: number) =>
    you.find(({ seat }) => seat === id)?.ready ?? presence.ready.includes(id);
  const awaited = seats.filter(({ id, piece, captain }) => {
    if (phase.asked && phase.question !== "orders" && phase.question !== "place") {
      return phase.asked.includes(piece ?? -1);
    }
    const own = you.find(({ seat }) => seat === id);
    return own ? captain && own.asked && !own.ready : presence.waiting.includes(id) && !isReady(id);
  });
  return SIDES.filter((side) => awaited.some((seat) => seat.side === side));
}

function readyAction({ act }: Asked, captains: readonly Captain[], label: string) {
  const late = captains.filter(({ own }) => !own.ready);
  const onTap = () => Promise.all(late.map(({ seat }) => act({ type: "ready", seat })));
  return late.length > 0 && { label, primary: true, onTap };
}

export function waitingInput(asked: Asked, captains: readonly Captain[]): Input {
  const { state, captain, nameOf } = asked;
  const { phase, room, seats } = state;
  if (room.pause) {
    const endsByItself = room.pause === "idle" || room.pause === "restart";
    const playOn = endsByItself && readyAction(asked, captains, text.play.pause.playOn);
    return {
      title: text.play.pause.title,
      hint: endsByItself && !playOn ? text.seat.waitingForOthers : text.play.pause.why[room.pause],
      actions: [playOn],
    };
  }
  if (phase?.kind === "ready") {
    const ready = captain.own.asked && readyAction(asked, captains, text.seat.ready);
    return { title: ready ? text.seat.getReady : text.seat.waitingForOthers, actions: [ready] };
  }
  if (phase?.kind === "walk") return { title: text.play.wait.walk };
  if (phase?.kind === "point") return { title: text.seat.point };
  if (phase?.question === "pick" && captain.own.asked) return { title: text.play.draft.title };

  const [side] = awaitedSides(state);
  const [piece, another] = phase?.asked ?? [];
  const person = seats.find((seat) => seat.piece === piece && seat.holder !== "bot");
  if (person && piece !== undefined && another === undefined) {
    return { title: text.phone.watching.choosing({ name: nameOf(piece) }) };
  }
  if (!side || side === captain.side) return { title: text.seat.waitingForOthers };
  return { title: text.play.wait.forSide({ side: armyName(side, room.settings.options) }) };
}
