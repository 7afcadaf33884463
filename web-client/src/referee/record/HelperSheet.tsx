import { useState } from "preact/hooks";
import type { Side } from "../../generated/protocol";
import { SIDES } from "../../shared/armies";
import { Choices } from "../../shared/Choices";
import { recallRoom, rememberRoom } from "../../shared/storage";
import { useDashboard } from "../context";
import { Action } from "../parts/Action";
import { Glyph } from "../parts/Glyph";
import { SecretLink } from "../parts/SecretLink";
import { Sheet } from "../parts/Sheet";

/** A side's code is shown again as it is. Only a new one ends the helper who has the old. */
export function HelperSheet() {
  const { state, armies, act, ask, close } = useDashboard();
  const { code } = state.room;
  const [side, setSide] = useState<Side>("red");
  const [tickets, setTickets] = useState(() => recallRoom(code).helperTickets);
  const ticket = tickets?.[side];
  const isConnected = state.presence.helpers?.includes(side);
  const army = { side: armies[side] };

  async function invite() {
    const ack = await act({ type: "invite_helper", side });
    if (!ack) return null;
    const helperTickets = { ...recallRoom(code).helperTickets, [side]: ack.ticket };
    rememberRoom(code, { helperTickets });
    setTickets(helperTickets);
  }

  const footer = (
    <>
      {ticket || isConnected ? (
        <Action onPress={() => ask({ ...text.record.helper.replace, proceed: invite })}>
          {text.record.helper.renew}
        </Action>
      ) : (
        <Action look="primary" onPress={invite}>
          {text.record.helper.show}
        </Action>
      )}
      <Action look={isConnected ? "primary" : ""} onPress={close}>
        {text.referee.done}
      </Action>
    </>
  );
  return (
    <Sheet title={text.record.helper.title} footer={footer}>
      <Choices
        plain
        legend={text.record.helper.side}
        options={SIDES.map((value) => ({ value, label: armies[value] }))}
        value={side}
        onChange={setSide}
      />
      <div role="status">
        {isConnected && (
          <p class="dash-success">
            <Glyph name="check" /> {text.record.helper.connected(army)}
          </p>
        )}
      </div>
      {ticket && (
        <SecretLink
          path={`/referee#helper=${ticket}&side=${side}`}
          label={text.record.helper.qr(army)}
          advice={text.record.helper.advice(army)}
        />
      )}
    </Sheet>
  );
}
