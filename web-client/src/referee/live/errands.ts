// What the referee must say or carry: for people on the dashboard, for the bots' cones, and for
// anyone whose phone has not told them.

import type { Command, Instruction, SeatView, Walk } from "../../generated/protocol";
import type { RoomState } from "../../shared/link/state";
import { sayInstruction } from "../../shared/seat/instruction";
import { squareOf } from "../seats/status";

export interface Errand {
  seat: SeatView;
  sentence: string;
  kind: Instruction["kind"];
  /** Where it sends the seat; 0 is beside the board. */
  to: number;
  /** Says that it is done, if the room waits to hear that. */
  tick?: Command;
  isTicked?: boolean;
}

/** For safety, whoever is out leaves the floor before the others walk. */
const ORDER: Errand["kind"][] = ["out", "go", "stay"];

export function errandsOf(state: RoomState): Errand[] {
  const { seats, presence } = state;
  const listed = isToldByBoard(state) ? seats.filter(({ holder }) => holder === "phone") : seats;
  const errands = [...listed, ...(presence.stray_cones ?? []).map(coneOf)].flatMap(
    (seat) => errandOf(seat, state) ?? [],
  );
  return errands.sort((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind));
}

/** All that is left of a bot that has gone. Its id is negated, since a person may have its seat. */
function coneOf({ seat }: Walk): SeatView {
  return { id: -seat, name: "", side: "red", holder: "bot", start: null, piece: null };
}

function errandOf(seat: SeatView, state: RoomState): Errand | undefined {
  const { room, phase, presence, you } = state;
  const own = you.find((held) => held.seat === seat.id);
  const walk =
    presence.walks?.find((owed) => owed.seat === seat.id) ??
    presence.stray_cones?.find((owed) => owed.seat === -seat.id);
  const checked = room.pause === "floor_check" ? squareOf(seat, state) : null;

  if (checked && own) {
    const tick: Command = { type: "ready", seat: seat.id };
    const sentence = text.live.desk.standOn({ square: checked });
    return { seat, sentence, kind: "go", to: checked, tick, isTicked: own.ready };
  }
  if (walk) {
    const { id, to, confirm } = walk;
    const sentence = own ? sayInstruction(state, { ...own, walk }) : wordWalk(walk, seat, state);
    const awaitsTick = confirm || (!phase && !hasTimeToWalk(state));
    const tick: Command | undefined = awaitsTick ? { type: "walked", walks: [id] } : undefined;
    return { seat, sentence, kind: to === 0 && walk.from ? "out" : "go", to, tick };
  }
  if (checked && seat.holder === "bot") {
    return {
      seat,
      sentence: text.live.desk.placeCone({ square: checked }),
      kind: "go",
      to: checked,
    };
  }
  if (phase?.kind === "walk" && own?.fresh && own.instruction) {
    const { kind, square } = own.instruction;
    return { seat, sentence: sayInstruction(state, own), kind, to: kind === "out" ? 0 : square };
  }
}

/** Whether time is set aside now, at whose end the walks that were shown count as done. */
export function hasTimeToWalk({ room, phase }: RoomState): boolean {
  return phase?.kind === "walk" || room.pause === "restart" || room.pause === "floor_check";
}

/**
 * Where people point, the board and the briefing take the place of a line for each. A list remains
 * for walks that come up in mid-round, which nobody expects.
 */
export function isToldByBoard(state: RoomState): boolean {
  const { settings, status } = state.room;
  return settings.orders_by === "pointing" && (hasTimeToWalk(state) || status === "over");
}

function wordWalk(walk: Walk, { holder }: SeatView, { room }: RoomState): string {
  if (room.settings.played_on === "table") return wordToken(walk);
  if (holder === "bot") return wordCone(walk);
  if (walk.to !== 0) return text.live.desk.goTo({ square: walk.to });
  return walk.from ? text.live.desk.stepOff : text.live.desk.waitBeside;
}

function wordToken({ from, to }: Walk): string {
  const words = text.live.desk.table;
  if (to === 0) return words.off;
  return from && from !== to ? words.move({ from, to }) : words.place({ square: to });
}

function wordCone({ from, to }: Walk): string {
  if (to === 0) return from ? text.live.desk.liftCone({ square: from }) : text.live.desk.coneOff;
  return from && from !== to
    ? text.live.desk.moveCone({ from, to })
    : text.live.desk.placeCone({ square: to });
}
