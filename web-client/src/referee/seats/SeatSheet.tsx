import { useState } from "preact/hooks";
import type { SeatView } from "../../generated/protocol";
import { ForOtherDevices } from "../../shared/ForOtherDevices";
import { useDashboard } from "../context";
import { Action } from "../parts/Action";
import { Sheet } from "../parts/Sheet";
import { Switch } from "../parts/Switch";
import { Placing } from "./Placing";
import { SeatToken } from "./SeatToken";
import { cardOfSeat, statusOf, wordStatus } from "./status";
import { useRemoval } from "./useRemoval";

interface Props {
  seat: SeatView;
}

/** All that a referee can do to one seat. */
export function SeatSheet({ seat }: Props) {
  const { state, armies } = useDashboard();
  const remove = useRemoval();
  const isInGame = state.room.status === "playing" && seat.piece !== null;
  const power = cardOfSeat(seat, state);
  return (
    <Sheet title={seat.name}>
      <p class="roster-summary">
        <SeatToken seat={seat} />
        {armies[seat.side]} · {wordStatus(statusOf(seat, state))}
      </p>
      {power && <power.Face card={power} side={seat.side} />}
      <Rename seat={seat} />
      <Placing seat={seat} />
      {seat.holder !== "bot" && <Needs seat={seat} />}
      {seat.holder === "phone" && <Appoint seat={seat} />}
      <ForOtherDevices>
        <HandOver seat={seat} />
      </ForOtherDevices>
      {!(isInGame && seat.holder === "bot") && (
        <Action glyph="bin" look="dash-choice dash-risky" onPress={() => remove([seat])}>
          {text.referee.seat.remove} {isInGame && <small>{text.referee.seat.removeHint}</small>}
        </Action>
      )}
    </Sheet>
  );
}

function Rename({ seat }: Props) {
  const { actAndClose } = useDashboard();
  const [name, setName] = useState(seat.name);
  const submit = (event: Event) => {
    event.preventDefault();
    actAndClose({ type: "rename", seat: seat.id, name });
  };
  return (
    <form class="dash-pair" onSubmit={submit}>
      <input
        class="input"
        aria-label={text.referee.seat.name}
        autocomplete="off"
        value={name}
        onInput={(event) => setName(event.currentTarget.value)}
      />
      <button type="submit" class="button">
        {text.referee.seat.rename}
      </button>
    </form>
  );
}

function Needs({ seat: { id, needs_time, listed, absent, captain } }: Props) {
  const { act } = useDashboard();
  return (
    <>
      <Switch
        label={text.referee.seat.waitFor}
        hint={text.referee.seat.waitForHint}
        on={needs_time === true}
        onChange={(wait) => act({ type: "wait_for", seat: id, wait })}
      />
      {(listed || absent) && !captain && (
        <Switch
          label={text.referee.seat.isAbsent}
          on={absent === true}
          onChange={(isAway) => act({ type: "set_absent", seats: [id], absent: isAway })}
        />
      )}
    </>
  );
}

function Appoint({ seat: { id, captain } }: Props) {
  const { actAndClose } = useDashboard();
  const appoint = () => actAndClose({ type: "appoint", seat: id, captain: !captain });
  return (
    <Action glyph="flag" look="dash-choice" onPress={appoint}>
      {captain ? text.referee.seat.dismiss : text.referee.seat.appoint}{" "}
      {!captain && <small>{text.referee.seat.appointHint}</small>}
    </Action>
  );
}

function HandOver({ seat }: Props) {
  const { act, actAndClose, open } = useDashboard();
  const toPhone = async () => {
    const ack = await act({ type: "hand_over", seat: seat.id, to: "phone" });
    if (ack?.ticket) open({ kind: "ticket", seat: seat.id, ticket: ack.ticket });
  };
  const toDashboard = () => actAndClose({ type: "hand_over", seat: seat.id, to: "dashboard" });
  if (seat.holder === "bot") return null;
  return (
    <>
      <Action glyph="phone" look="dash-choice" onPress={toPhone}>
        {text.referee.seat.toPhone} <small>{text.referee.seat.toPhoneHint}</small>
      </Action>
      {seat.holder === "phone" && !seat.captain && (
        <Action glyph="screen" look="dash-choice" onPress={toDashboard}>
          {text.referee.seat.toDashboard} <small>{text.referee.seat.toDashboardHint}</small>
        </Action>
      )}
    </>
  );
}
