import { Icon } from "../shared/Icon";
import { Pose } from "../shared/Pose";
import { Figure } from "../shared/seat/Figure";
import { Placard } from "../shared/seat/Placard";
import { textWidth } from "../shared/text-width";
import { type SeatedView, sendAllReady } from "./view";

function OwnSquare({ square, tone }: { square: number; tone?: "sun" | "grass" }) {
  if (square === 0) return <Placard icon="exit" lead={text.phone.pause.stayOff} />;
  return (
    <Placard tone={tone} lead={text.phone.pause.yourSquare}>
      <Figure value={square} />
    </Placard>
  );
}

interface ReadyButtonProps {
  ready: boolean | undefined;
  label: string;
  thanks?: string;
  onReady(): void;
}

/** A tap that counts toward playing on. It is thanked only once the server has it. */
export function ReadyButton({ ready, label, thanks, onReady }: ReadyButtonProps) {
  return ready ? (
    <p class="phone-thanks" role="status">
      <Icon name="check" /> {thanks ?? text.seat.waitingForOthers}
    </p>
  ) : (
    <button type="button" class="button primary big" onClick={onReady}>
      {label}
    </button>
  );
}

export function Freeze({ view }: { view: SeatedView }) {
  const { state, standing, standings } = view;
  const { pause } = state.room;
  const endsByItself = pause === "idle" || pause === "restart";
  return (
    <>
      <div class="freeze">
        <Pose name="freeze" />
        <h2 style={{ fontSize: `${Math.min(3.8, 15 / textWidth(text.common.freeze))}rem` }}>
          {text.common.freeze}
        </h2>
        <p>{text.phone.pause[endsByItself ? pause : "referee"]}</p>
      </div>
      <OwnSquare square={standing.square} />
      {endsByItself && (
        <ReadyButton
          ready={standings.every(({ own }) => own.ready)}
          label={text.seat.ready}
          onReady={() => sendAllReady(view)}
        />
      )}
    </>
  );
}

export function FloorCheck({ view: { standing, send } }: { view: SeatedView }) {
  const { id, square, own } = standing;
  return (
    <>
      <h2 class="phone-title">{text.phone.pause.floorCheck}</h2>
      <OwnSquare square={square} tone={own.ready ? "grass" : "sun"} />
      {square > 0 && (
        <ReadyButton
          ready={own.ready}
          label={text.phone.pause.confirm({ square })}
          thanks={text.phone.pause.confirmed}
          onReady={() => send({ type: "ready", seat: id })}
        />
      )}
    </>
  );
}
