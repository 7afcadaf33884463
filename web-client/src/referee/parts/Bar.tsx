import type { ComponentChildren } from "preact";
import { useDashboard } from "../context";
import "./bar.css";
import { Glyph, type GlyphName } from "./Glyph";
import { Problem } from "./Problem";

/** The foot of the screen, which always holds the next thing to press. */
export function Bar({ children }: { children: ComponentChildren }) {
  const { sheet, question } = useDashboard();
  return (
    <section class="dash-bar" aria-label={text.live.controls}>
      {!sheet && !question && <Problem />}
      <div class="dash-bar-row">{children}</div>
    </section>
  );
}

interface LeadProps {
  glyph: GlyphName;
  label: string;
  detail?: string;
  /** `giant` drives the game. `quiet` is for a game that runs by itself. */
  weight?: "giant" | "normal" | "quiet";
  disabled?: boolean;
  onPress(): void;
}

/** The bar's main button. */
export function Lead({ glyph, label, detail, weight = "normal", disabled, onPress }: LeadProps) {
  return (
    <button
      type="button"
      class={`button dash-lead dash-lead-${weight} ${weight === "quiet" ? "" : "primary"}`}
      disabled={disabled}
      onClick={onPress}
    >
      <Glyph name={glyph} />
      <span>
        {label} {detail && <small>{detail}</small>}
      </span>
    </button>
  );
}
