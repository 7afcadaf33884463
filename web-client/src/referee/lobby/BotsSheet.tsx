import { useState } from "preact/hooks";
import type { Side } from "../../generated/protocol";
import { Choices } from "../../shared/Choices";
import { LEVEL_CHOICES } from "../../shared/room-choices";
import { useDashboard } from "../context";
import { Action } from "../parts/Action";
import { Sheet } from "../parts/Sheet";
import { Stepper } from "../parts/Stepper";

const ONE_ROW = 4;

export function BotsSheet() {
  const { state, info, act, actAndClose } = useDashboard();
  const { settings, laid_out } = state.room;
  const most = info.max_per_side?.[settings.size ?? laid_out ?? 10] ?? 0;
  const count = (side: Side) =>
    state.seats.filter((seat) => seat.side === side && !seat.captain && !seat.absent).length;
  const [perSide, setPerSide] = useState(
    Math.min(most, Math.max(ONE_ROW, count("red"), count("white"))),
  );

  const fill = (per_side: number) => actAndClose({ type: "set_bots", per_side });
  const footer = (
    <>
      {state.seats.some((seat) => seat.holder === "bot") && (
        <Action onPress={() => fill(0)}>{text.setup.bots.clear}</Action>
      )}
      <Action look="primary" onPress={() => fill(perSide)}>
        {text.setup.bots.fill({ perSide })}
      </Action>
    </>
  );
  return (
    <Sheet title={text.setup.bots.title} footer={footer}>
      <p>{text.setup.bots.advice}</p>
      <Stepper
        label={text.setup.bots.perSide}
        value={perSide}
        min={info.min_per_side ?? 0}
        max={most}
        onChange={setPerSide}
      />
      <Choices
        legend={text.setup.bots.level}
        options={LEVEL_CHOICES}
        value={settings.bot_level}
        onChange={(bot_level) => act({ type: "configure", bot_level })}
      />
    </Sheet>
  );
}
