import { useRef } from "preact/hooks";
import type { SeatView } from "../../generated/protocol";
import { useDashboard } from "../context";
import { Action } from "../parts/Action";
import { Glyph } from "../parts/Glyph";
import { SecretLink } from "../parts/SecretLink";
import { Sheet } from "../parts/Sheet";

/** The QR code that hands a seat over, until a phone has scanned it. */
export function TicketSheet({ seat, ticket }: { seat: SeatView; ticket: string }) {
  const { state, close } = useDashboard();
  // Presence comes in batches, so at first it may still show the old phone as connected.
  const isAway = state.presence.away.includes(seat.id);
  const wasAway = useRef(false);
  wasAway.current ||= isAway;
  const hasArrived = wasAway.current && !isAway;

  const footer = (
    <Action look={hasArrived ? "primary" : ""} onPress={close}>
      {text.referee.done}
    </Action>
  );
  return (
    <Sheet title={text.referee.handOver.title({ name: seat.name })} footer={footer}>
      {!hasArrived && (
        <SecretLink
          path={`#ticket=${ticket}`}
          label={text.referee.handOver.qr({ name: seat.name })}
          advice={text.referee.handOver.advice}
        />
      )}
      <div role="status">
        {hasArrived && (
          <p class="dash-success">
            <Glyph name="check" /> {text.referee.handOver.arrived({ name: seat.name })}
          </p>
        )}
      </div>
    </Sheet>
  );
}
