import { useDashboard } from "../context";
import { Action } from "../parts/Action";
import { listOf } from "../seats/names";

/** What a lesson begins with: who is here, and whose phone is not. */
export function Register() {
  const { state, open } = useDashboard();
  const count = state.seats.filter(({ absent }) => absent).length;
  return (
    <>
      {state.seats.some(({ listed }) => listed) && (
        <Action glyph="check" look="dash-choice" onPress={() => open({ kind: "absent" })}>
          {text.setup.class.absent} <small>{text.setup.class.absentCount({ count })}</small>
        </Action>
      )}
      {state.room.settings.orders_by === "pointing" && <SilentPhones />}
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
