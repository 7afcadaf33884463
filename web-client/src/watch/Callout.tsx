import { Pose } from "../shared/Pose";
import { type Call, isUrgent } from "../shared/stage/call";
import { textWidth } from "../shared/text-width";
import "./callout.css";

const LONG_HEADLINE = 21;

interface Props {
  call: Call;
  /** Null if no time runs out. */
  time: { seconds: number; share: number } | null;
}

/** The one thing that everybody should know now. */
export function Callout({ call, time }: Props) {
  const classes = [
    `callout callout-${call.tone}`,
    isUrgent(call) && "callout-urgent",
    call.headline.length > LONG_HEADLINE && "callout-long",
  ];
  return (
    <div class={classes.filter(Boolean).join(" ")} style={{ "--width": textWidth(call.headline) }}>
      {call.pose && <Pose name={call.pose} />}
      <div class="callout-words">
        <div aria-live="polite">
          <h1 key={call.headline}>{call.headline}</h1>
          {call.detail && <p class="callout-detail">{call.detail}</p>}
        </div>
        {call.progress && <p class="callout-progress">{call.progress}</p>}
      </div>
      {time && !isUrgent(call) && <Timer {...time} />}
    </div>
  );
}

const RING = 2 * Math.PI * 42;

function Timer({ seconds, share }: { seconds: number; share: number }) {
  return (
    <svg
      class="timer"
      viewBox="-50 -50 100 100"
      role="img"
      aria-label={text.common.secondsLeft({ seconds })}
    >
      <circle class="timer-face" r="48" />
      <circle
        class="timer-ring"
        r="42"
        transform="rotate(-90)"
        stroke-dasharray={RING}
        stroke-dashoffset={RING * (1 - Math.min(1, share))}
      />
      <text y="0.36em" font-size={seconds > 99 ? 30 : 42}>
        {seconds}
      </text>
    </svg>
  );
}
