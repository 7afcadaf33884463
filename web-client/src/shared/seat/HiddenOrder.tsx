import { useEffect, useState } from "preact/hooks";
import { Icon } from "../Icon";
import { useCount } from "../link/useCountdown";
import { Aloud } from "./Aloud";
import { type Asking, answer } from "./asking";
import { Figure } from "./Figure";
import { Pad } from "./Pad";
import { Placard } from "./Placard";
import { Pointing, sayPointing } from "./Pointing";

const PEEK_MS = 3000;

type View = "sealed" | "peeking" | "changing";

/** A simultaneous round up to the stroke of 1. Once an order is tapped, nothing shows which. */
export function HiddenOrder({ asking }: { asking: Asking }) {
  const { state, standing, sending } = asking;
  const [view, setView] = useState<View>("sealed");
  const count = useCount(state);

  useEffect(() => {
    if (view !== "peeking") return;
    const timer = setTimeout(() => setView("sealed"), PEEK_MS);
    return () => clearTimeout(timer);
  }, [view]);

  const given = sending || standing.own.pending !== undefined;
  const open = count !== 1 && Boolean(standing.own.choices?.length);
  const calls = standing.it && !asking.phase.recording;
  const cheer = calls ? text.seat.countAloud : text.seat.armsReady;

  if (open && (!given || view === "changing")) {
    const heading = count && (
      <h2 class="question-title question-count">
        <b>{count}</b> {calls ? cheer : text.seat.choose}
      </h2>
    );
    return (
      <>
        <Pad
          asking={asking}
          heading={heading}
          onChoose={(choice) => {
            setView("sealed");
            answer(asking, choice.id);
          }}
        />
        <CountButton asking={asking} />
      </>
    );
  }

  return (
    <>
      {count ? (
        <Placard tone="ink" lead={cheer} detail={sending ? text.seat.sending : undefined}>
          <Figure key={count} value={String(count)} />
          <span class="visually-hidden">{count}</span>
        </Placard>
      ) : (
        <Envelope asking={asking} peeking={view === "peeking"} />
      )}
      <Aloud words={view === "peeking" && sayPointing(standing, "")} />
      <div class="question-actions">
        {!count && (
          <button
            type="button"
            class="button"
            disabled={sending || !given}
            onClick={() => setView(view === "peeking" ? "sealed" : "peeking")}
          >
            <Icon name="eye" />
            {view === "peeking" ? text.seat.hide : text.seat.peek}
          </button>
        )}
        <button type="button" class="button" disabled={!open} onClick={() => setView("changing")}>
          <Icon name="swap" />
          {text.seat.change}
        </button>
      </div>
      <CountButton asking={asking} />
    </>
  );
}

function Envelope({ asking, peeking }: { asking: Asking; peeking: boolean }) {
  const { standing, sending } = asking;
  if (sending) return <Placard icon="wait" lead={text.seat.sending} />;
  if (standing.own.pending === undefined) {
    return <Placard icon="wait" lead={text.seat.waitingForOthers} />;
  }
  if (peeking) return <Pointing standing={standing} lead={text.seat.orderIsIn} wide />;
  return (
    <Placard tone="grass" icon="lock" lead={text.seat.orderIsIn} detail={text.seat.keptSecret} />
  );
}

/** It sees the button from the start of the round, so that no key shifts under a thumb later. */
function CountButton({ asking: { phase, standing, act } }: { asking: Asking }) {
  const mayCount = (standing.it && !phase.recording) || standing.own.can_count;
  if (phase.kind !== "orders" || !mayCount) return null;
  return (
    <button
      type="button"
      class="button sunny question-footer count-button"
      disabled={!standing.own.can_count}
      onClick={() => act({ type: "count", seat: standing.id, prompt: phase.prompt })}
    >
      <Icon name="play" />
      {text.seat.startCount}
    </button>
  );
}
