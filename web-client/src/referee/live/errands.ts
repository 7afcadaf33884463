// What the referee must say or carry: for people on the dashboard, for the bots' cones, and for
// anyone whose phone has not told them.

import type { Command, Instruction, OwnSeat, SeatView, Walk } from "../../generated/protocol";
import type { RoomState } from "../../shared/link/state";
import { wordInstruction } from "../../shared/seat/instruction";
import { namesOf } from "../../shared/seat/names";
import { text } from "../../text/referee-live";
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
  const errands = state.seats.flatMap((seat) => errandOf(seat, state) ?? []);
  return errands.sort((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind));
}

function errandOf(seat: SeatView, state: RoomState): Errand | undefined {
  const { room, phase, presence, you } = state;
  const own = you.find((held) => held.seat === seat.id);
  const walk = presence.walks?.find((owed) => owed.seat === seat.id);
  const checked = room.pause === "floor_check" ? squareOf(seat, state) : null;

  if (checked && own) {
    const tick: Command = { type: "ready", seat: seat.id };
    const sentence = text.desk.standOn(checked);
    return { seat, sentence, kind: "go", to: checked, tick, isTicked: own.ready };
  }
  if (walk) {
    const { id, to, confirm } = walk;
    const sentence = seat.holder === "bot" ? wordCone(walk) : wordWalk(walk, own, state);
    const tick: Command | undefined =
      confirm || !phase ? { type: "walked", walks: [id] } : undefined;
    return { seat, sentence, kind: to === 0 ? "out" : "go", to, tick };
  }
  if (checked && seat.holder === "bot") {
    return { seat, sentence: text.desk.placeCone(checked), kind: "go", to: checked };
  }
  if (phase?.kind === "walk" && own?.fresh && own.instruction) {
    const sentence = wordInstruction(own.instruction, namesOf(state.seats));
    return { seat, sentence, kind: own.instruction.kind, to: endOf(own.instruction) };
  }
}

const endOf = ({ kind, square }: Instruction) => (kind === "out" ? 0 : square);

/** The seat's instruction has the reason and the direction, but only for a walk that it describes. */
function wordWalk({ from, to }: Walk, own: OwnSeat | undefined, { seats }: RoomState): string {
  const told = own?.fresh ? own.instruction : undefined;
  const startsElsewhere = told?.kind === "go" && told.direction && told.from !== from;
  if (told && told.kind !== "stay" && endOf(told) === to && !startsElsewhere) {
    return wordInstruction(told, namesOf(seats));
  }
  if (to === 0) return text.desk.stepOff;
  return from === to ? text.desk.standOn(to) : text.desk.goTo(to);
}

function wordCone({ from, to }: Walk): string {
  if (to === 0) return from ? text.desk.liftCone(from) : text.desk.coneOff;
  return from && from !== to ? text.desk.moveCone(from, to) : text.desk.placeCone(to);
}
