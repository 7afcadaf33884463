import type { OrdersBy } from "../../generated/protocol";
import { Choices } from "../../shared/Choices";
import { useDashboard } from "../context";
import { Action } from "../parts/Action";
import { Fold } from "../parts/Fold";
import { Panel } from "../parts/Panel";
import { listOf } from "../seats/names";
import { Invite } from "./Invite";

const WAYS: { value: OrdersBy; label: string }[] = [
  { value: "phones", label: text.setup.ordersBy.phones },
  { value: "pointing", label: text.setup.ordersBy.pointing },
];

/** How players will give their orders, and the way in that follows from that. */
export function Arrivals() {
  const { state, act } = useDashboard();
  const { orders_by = "phones" } = state.room.settings;
  const arePointing = orders_by === "pointing";
  return (
    <Panel step={1} title={text.setup.ordersBy.title} class="lobby-invite">
      <Choices
        legend={text.setup.ordersBy.legend}
        options={WAYS}
        value={orders_by}
        hint={arePointing ? text.setup.ordersBy.pointingHint : undefined}
        onChange={(chosen) => act({ type: "configure", orders_by: chosen })}
      />
      {arePointing ? (
        <>
          <ClassTools />
          <SilentPhones />
          <Fold title={text.setup.ordersBy.somePhones}>
            <Invite />
          </Fold>
        </>
      ) : (
        <>
          <Invite />
          {state.seats.some(({ listed }) => listed) && <ClassTools />}
        </>
      )}
    </Panel>
  );
}

function ClassTools() {
  const { state, open } = useDashboard();
  if (!state.seats.some(({ listed }) => listed)) {
    return (
      <Action glyph="plus" look="sunny big" onPress={() => open({ kind: "class" })}>
        {text.setup.class.add}
      </Action>
    );
  }
  const count = state.seats.filter(({ absent }) => absent).length;
  return (
    <>
      <Action glyph="check" look="dash-choice" onPress={() => open({ kind: "absent" })}>
        {text.setup.class.absent} <small>{text.setup.class.absentCount({ count })}</small>
      </Action>
      <Action glyph="pencil" look="dash-choice" onPress={() => open({ kind: "room" })}>
        {text.setup.room.title} <small>{state.room.settings.name}</small>
      </Action>
    </>
  );
}

/** A pupil who had a phone last week may have none today. */
function SilentPhones() {
  const { state, act } = useDashboard();
  const silent = state.seats.filter(
    ({ id, holder, captain }) => holder === "phone" && !captain && state.presence.away.includes(id),
  );
  const takeOver = async () => {
    for (const { id } of silent) await act({ type: "hand_over", seat: id, to: "dashboard" });
  };
  if (silent.length === 0) return null;
  return (
    <div class="dash-notice">
      <p>{text.setup.class.phonesAway({ names: listOf(silent) })}</p>
      <Action look="small" onPress={takeOver}>
        {text.setup.class.recordThem}
      </Action>
    </div>
  );
}
