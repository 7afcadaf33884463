import { useState } from "preact/hooks";
import type { SeatView } from "../../generated/protocol";
import { useDashboard } from "../context";
import { Action } from "../parts/Action";
import { inRosterOrder, isBeside, squareOf } from "./status";

interface Props {
  seat: SeatView;
}

/** Changes where a seat plays: its side and square before a game, and its piece during one. */
export function Placing({ seat }: Props) {
  const { status } = useDashboard().state.room;
  if (seat.absent) return null;
  if (status === "lobby") return <StartingPlace seat={seat} />;
  if (status === "over" || seat.captain) return null;
  return seat.piece === null ? <ComeOn seat={seat} /> : <GoOff seat={seat} />;
}

function StartingPlace({ seat }: Props) {
  const { state, armies, actAndClose } = useDashboard();
  const side = seat.side === "red" ? "white" : "red";
  const trade = (other: SeatView) =>
    actAndClose({
      type: "place",
      seat: seat.id,
      side: other.side,
      square: other.start ?? undefined,
    });
  return (
    <>
      <SeatPicker
        label={text.referee.seat.trade}
        verb={text.referee.seat.tradeSubmit}
        seats={state.seats.filter(
          (other) => other.id !== seat.id && other.start !== null && !seat.captain,
        )}
        onPick={trade}
      />
      <Action
        glyph="swap"
        look="dash-choice"
        onPress={() => actAndClose({ type: "place", seat: seat.id, side })}
      >
        {text.referee.seat.toSide({ side: armies[side] })}
      </Action>
    </>
  );
}

function ComeOn({ seat }: Props) {
  const { state, actAndClose } = useDashboard();
  return (
    <SeatPicker
      label={text.referee.seat.comeOnFor}
      verb={text.referee.seat.substitute}
      seats={state.seats.filter((other) => other.piece !== null)}
      onPick={(other) => actAndClose({ type: "substitute", seat: other.id, with: seat.id })}
    />
  );
}

function GoOff({ seat }: Props) {
  const { state, actAndClose } = useDashboard();
  const substitute = (other?: SeatView) =>
    actAndClose({ type: "substitute", seat: seat.id, with: other?.id });
  return (
    <>
      <SeatPicker
        label={text.referee.seat.replaceWith}
        verb={text.referee.seat.substitute}
        seats={state.seats.filter(
          (other) => other.piece === null && !other.captain && !other.absent,
        )}
        onPick={substitute}
      />
      {seat.holder !== "bot" && (
        <Action glyph="cone" look="dash-choice" onPress={() => substitute()}>
          {text.referee.seat.replaceWithBot}
        </Action>
      )}
    </>
  );
}

interface PickerProps {
  label: string;
  verb: string;
  seats: SeatView[];
  onPick(seat: SeatView): void;
}

/** Picking and sending are separate, because arrow keys pick every option on their way. */
function SeatPicker({ label, verb, seats, onPick }: PickerProps) {
  const { state, armies } = useDashboard();
  const [pickedId, setPickedId] = useState<number>();
  const ordered = inRosterOrder(seats);
  const picked = ordered.find((seat) => seat.id === pickedId) ?? ordered[0];
  if (!picked) return null;

  const describe = (seat: SeatView) =>
    `${seat.name} (${[armies[seat.side], !isBeside(state) && squareOf(seat, state)].filter(Boolean).join(", ")})`;
  return (
    <div class="dash-pair">
      <label class="field">
        {label}
        <select
          class="input"
          value={picked.id}
          onChange={(event) => setPickedId(Number(event.currentTarget.value))}
        >
          {ordered.map((seat) => (
            <option key={seat.id} value={seat.id}>
              {describe(seat)}
            </option>
          ))}
        </select>
      </label>
      <Action onPress={() => onPick(picked)}>{verb}</Action>
    </div>
  );
}
