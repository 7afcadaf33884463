import type { Phase } from "../../generated/protocol";
import { useDashboard } from "../context";
import { Action } from "../parts/Action";
import { Bar, Lead } from "../parts/Bar";

const EXTRA_SECONDS = 15;

/** The lead button stays one element throughout, so that a keyboard can keep pressing it. */
export function LiveBar() {
  const { state, act } = useDashboard();
  const { room, phase } = state;
  return (
    <Bar>
      {room.status === "over" && !room.pause && (
        <Action glyph="pencil" look="dash-minor" onPress={() => act({ type: "to_lobby" })}>
          {text.live.result.toLobby}
        </Action>
      )}
      {phase && !room.pause && <TimeControls phase={phase} />}
      <Onward />
    </Bar>
  );
}

export function Freeze() {
  const { act } = useDashboard();
  return (
    <Action glyph="snow" look="dash-minor live-freeze" onPress={() => act({ type: "pause" })}>
      {text.live.bar.pause}
    </Action>
  );
}

function TimeControls({ phase }: { phase: Phase }) {
  const { state, act } = useDashboard();
  const isFixed = phase.kind === "countdown" || phase.kind === "point";
  return (
    <>
      <Freeze />
      {state.room.settings.pace !== "manual" && (
        <Action
          glyph="clock"
          look="dash-minor"
          disabled={isFixed || phase.remaining_ms === undefined}
          onPress={() => act({ type: "add_time", seconds: EXTRA_SECONDS })}
        >
          {text.live.bar.addTime({ seconds: EXTRA_SECONDS })}
          {/* Once time is added it is another button, to the tap guard. */}
          <span hidden>{phase.total_ms}</span>
        </Action>
      )}
    </>
  );
}

function Onward() {
  const { state, act } = useDashboard();
  const { room, phase } = state;
  if (room.pause) {
    const label = room.pause === "floor_check" ? text.live.floorCheck.end : text.live.bar.resume;
    return <Lead glyph="play" label={label} onPress={() => act({ type: "resume" })} />;
  }
  if (!phase) {
    return (
      <Lead glyph="play" label={text.live.result.rematch} onPress={() => act({ type: "start" })} />
    );
  }
  const isManual = room.settings.pace === "manual";
  return (
    <Lead
      glyph="next"
      label={isManual ? text.live.bar.next : text.live.bar.skip}
      detail={text.live.bar.effect[phase.kind]}
      weight={isManual ? "giant" : "quiet"}
      onPress={() => act({ type: "skip" })}
    />
  );
}
