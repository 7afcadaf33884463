import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { text } from "../../text/common";
import { useDashboard } from "../context";
import { Glyph } from "./Glyph";
import { Problem } from "./Problem";
import "./sheet.css";

interface Props {
  title: string;
  wide?: boolean;
  /** Buttons that stay in view while the rest scrolls. */
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/** A modal dialog. Old phones have no <dialog>, so the dashboard behind it is made inert. */
export function Sheet({ title, wide, footer, children }: Props) {
  const { close } = useDashboard();
  const box = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const closeOnEscape = (event: KeyboardEvent) => event.key === "Escape" && close();
    addEventListener("keydown", closeOnEscape);
    (box.current?.querySelector<HTMLElement>("[data-first]") ?? box.current)?.focus();
    return () => removeEventListener("keydown", closeOnEscape);
  }, []);

  return (
    <div class="sheet-layer">
      <button type="button" class="sheet-scrim" aria-hidden="true" tabIndex={-1} onClick={close} />
      <div
        ref={box}
        class={wide ? "sheet sheet-wide" : "sheet"}
        role="dialog"
        aria-modal="true"
        aria-label={title}
        tabIndex={-1}
      >
        <div class="sheet-head">
          <h2>{title}</h2>
          <button type="button" class="button small" aria-label={text.close} onClick={close}>
            <Glyph name="close" />
          </button>
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <div class="sheet-body" tabIndex={0}>
          {children}
        </div>
        <div class="sheet-foot">
          <Problem />
          {footer && <div class="sheet-buttons">{footer}</div>}
        </div>
      </div>
    </div>
  );
}
