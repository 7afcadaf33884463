import type { ComponentChildren } from "preact";
import { linkTo } from "#host";
import { Glyph, type GlyphName } from "./Glyph";

interface Props {
  glyph?: GlyphName;
  /** Variants of `.button`, such as "primary small". */
  look?: string;
  disabled?: boolean;
  /** For a button that switches something on and off. */
  pressed?: boolean;
  onPress(): void;
  children: ComponentChildren;
}

export function Action({ glyph, look = "", disabled, pressed, onPress, children }: Props) {
  return (
    <button
      type="button"
      class={`button ${look}`}
      disabled={disabled}
      aria-pressed={pressed}
      onClick={onPress}
    >
      {glyph && <Glyph name={glyph} />}
      <span>{children}</span>
    </button>
  );
}

/** Opens in another tab, so that the dashboard stays. */
export function OutLink(props: { glyph: GlyphName; path: string; children: ComponentChildren }) {
  return (
    <a class="button" href={linkTo(props.path)} target="_blank" rel="noopener">
      <Glyph name={props.glyph} />
      <span>{props.children}</span>
    </a>
  );
}
