import type { Pace } from "../../generated/protocol";
import { Choices } from "../../shared/Choices";
import { useDashboard } from "../context";
import { Fold } from "../parts/Fold";
import { Sheet } from "../parts/Sheet";
import { Stepper } from "../parts/Stepper";
import { SpecInput } from "./SpecInput";

/** `instant` leaves people no time to walk. It is for tests, and is not offered. */
const OFFERED = ["relaxed", "normal", "fast", "untimed", "manual"] as const;
const MOST_MINUTES = 180;

function hintFor(pace: Pace, isLesson: boolean): string | undefined {
  if (isLesson && (pace === "normal" || pace === "untimed")) return text.record.pace[pace];
  return pace === "instant" ? undefined : text.setup.paces[pace].hint;
}

export function PaceSettings() {
  const { state, act } = useDashboard();
  const { pace, orders_by } = state.room.settings;
  const isLesson = orders_by === "pointing";
  return (
    <div>
      <Choices<Pace>
        legend={text.setup.settings.pace}
        options={OFFERED.map((value) => ({ value, label: text.setup.paces[value].label }))}
        value={pace}
        hint={hintFor(pace, isLesson)}
        onChange={(chosen) => act({ type: "configure", pace: chosen })}
      />
      {isLesson && <TimeLimit />}
      {!(isLesson && pace === "manual") && (
        <Fold title={text.setup.settings.times}>
          {!isLesson && <TimeLimit />}
          {pace !== "manual" && <Times />}
        </Fold>
      )}
    </div>
  );
}

function TimeLimit() {
  const { state, act } = useDashboard();
  const { status, settings } = state.room;
  return (
    <Stepper
      label={text.setup.settings.minutes}
      hint={
        status === "playing" ? text.setup.settings.minutesFromNow : text.setup.settings.minutesHint
      }
      value={settings.minutes ?? 0}
      min={0}
      max={MOST_MINUTES}
      onChange={(minutes) => act({ type: "configure", minutes })}
    />
  );
}

function Times() {
  const { state, info, act } = useDashboard();
  return (
    <>
      <p class="dash-hint">{text.setup.settings.timesHint}</p>
      {info.times.map((spec) => (
        <SpecInput
          key={spec.id}
          spec={spec}
          catalogue={text.setup.times}
          value={state.room.settings.times[spec.id]}
          onChange={(value) => act({ type: "configure", times: { [spec.id]: Number(value) } })}
        />
      ))}
    </>
  );
}

export function PaceSheet() {
  return (
    <Sheet title={text.referee.menu.settings}>
      <PaceSettings />
    </Sheet>
  );
}
