import type { Pace } from "../../generated/protocol";
import { Choices } from "../../shared/Choices";
import { useDashboard } from "../context";
import { Fold } from "../parts/Fold";
import { Sheet } from "../parts/Sheet";
import { SpecInput } from "./SpecInput";

/** `instant` leaves people no time to walk. It is for tests, and is not offered. */
const OFFERED = ["relaxed", "normal", "fast", "untimed", "manual"] as const;

export function PaceSettings() {
  const { state, info, act } = useDashboard();
  const { pace, times } = state.room.settings;
  return (
    <div>
      <Choices<Pace>
        legend={text.setup.settings.pace}
        options={OFFERED.map((value) => ({ value, label: text.setup.paces[value].label }))}
        value={pace}
        hint={pace === "instant" ? undefined : text.setup.paces[pace].hint}
        onChange={(chosen) => act({ type: "configure", pace: chosen })}
      />
      {pace !== "manual" && (
        <Fold title={text.setup.settings.times}>
          <p class="dash-hint">{text.setup.settings.timesHint}</p>
          {info.times.map((spec) => (
            <SpecInput
              key={spec.id}
              spec={spec}
              catalogue={text.setup.times}
              value={times[spec.id]}
              onChange={(value) => act({ type: "configure", times: { [spec.id]: Number(value) } })}
            />
          ))}
        </Fold>
      )}
    </div>
  );
}

export function PaceSheet() {
  return (
    <Sheet title={text.referee.menu.settings}>
      <PaceSettings />
    </Sheet>
  );
}
