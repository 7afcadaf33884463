import type { OwnSeat } from "../../generated/protocol";
import type { RoomState } from "../link/state";
import { Figure } from "./Figure";
import {
  cardsFor,
  instructionOf,
  instructionParts,
  isOnFloor,
  sayInstruction,
} from "./instruction";
import { namesOf } from "./names";

const POSES = { go: "walk", stay: "stay", out: "out" } as const;

interface InstructionCardProps {
  state: RoomState;
  own: OwnSeat;
  /** For a low box. */
  wide?: boolean;
}

/** Long names make smaller type, so that the number keeps its room. */
function sizeFor(words: string, usual: string): string {
  if (words.length > 60) return "placard-long";
  return words.length > 24 ? "placard-detail" : usual;
}

/** A seat's instruction, filling its box, with the square's number largest. */
export function InstructionCard({ state, own, wide }: InstructionCardProps) {
  const instruction = instructionOf(own);
  if (!instruction) return null;
  const pose = isOnFloor(state) ? POSES[instruction.kind] : undefined;
  const wording = instructionParts(
    instruction,
    namesOf(state.seats),
    cardsFor(state, own),
    state.room.settings.played_on,
  );
  const { lead, square, arrow, around, detail } = wording;
  return (
    <div
      class={`placard instruction instruction-${instruction.kind}`}
      role="img"
      aria-label={sayInstruction(state, own)}
    >
      <p class={sizeFor(lead, "placard-lead")}>{lead}</p>
      <Figure
        value={square ?? text.seat.out}
        arrow={arrow}
        around={around}
        pose={pose}
        wide={wide}
      />
      {detail && <p class={sizeFor(detail, "placard-detail")}>{detail}</p>}
    </div>
  );
}
