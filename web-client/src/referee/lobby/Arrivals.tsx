import { reachesOthers } from "#host";
import type { OrdersBy } from "../../generated/protocol";
import { Choices } from "../../shared/Choices";
import { ForOtherDevices } from "../../shared/ForOtherDevices";
import { Register } from "../class/Register";
import { useDashboard } from "../context";
import { Action } from "../parts/Action";
import { Fold } from "../parts/Fold";
import { Panel } from "../parts/Panel";
import { Invite } from "./Invite";

const WAYS: { value: OrdersBy; label: string }[] = [
  { value: "phones", label: text.setup.ordersBy.phones },
  { value: "pointing", label: text.setup.ordersBy.pointing },
];

/** How players will give their orders, and the way in that follows from that. */
export function Arrivals() {
  const { state, act, open } = useDashboard();
  const { orders_by = "phones", name } = state.room.settings;
  const arePointing = orders_by === "pointing";
  const hasClass = state.seats.some(({ listed }) => listed);
  return (
    <Panel step={1} title={text.setup.ordersBy.title} class="lobby-invite">
      <ForOtherDevices>
        <Choices
          legend={text.setup.ordersBy.legend}
          options={WAYS}
          value={orders_by}
          onChange={(chosen) => act({ type: "configure", orders_by: chosen })}
        />
        {!arePointing && <Invite />}
      </ForOtherDevices>
      {arePointing && <p class="dash-hint">{text.setup.ordersBy.pointingHint}</p>}
      {(arePointing || !reachesOthers) && !hasClass && (
        <Action glyph="plus" look="sunny big" onPress={() => open({ kind: "class" })}>
          {text.setup.class.add}
        </Action>
      )}
      <Register />
      {hasClass && (
        <Action glyph="pencil" look="dash-choice" onPress={() => open({ kind: "room" })}>
          {text.setup.room.title} <small>{name}</small>
        </Action>
      )}
      {arePointing && (
        <ForOtherDevices>
          <Fold title={text.setup.ordersBy.somePhones}>
            <Invite />
          </Fold>
        </ForOtherDevices>
      )}
    </Panel>
  );
}
