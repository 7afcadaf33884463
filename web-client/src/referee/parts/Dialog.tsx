import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Glyph } from "./Glyph";
import { Problem } from "./Problem";
import "./sheet.css";

export interface DialogContent {
  title: string;
  wide?: boolean;
  /** Buttons that stay in view while the rest scrolls. */
  footer?: ComponentChildren;
  children: ComponentChildren;
}

interface Props extends DialogContent {
  /** While it is, it leaves the focus and the Escape key alone. */
  isCovered?: boolean;
  onDismiss(): void;
}

/** A modal dialog. Old phones have no <dialog>, so the dashboard behind it is made inert. */
export function Dialog({ title, wide, footer, children, isCovered, onDismiss }: Props) {
  const box = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    if (isCovered) return;
    (box.current?.querySelector<HTMLElement>("[data-first]") ?? box.current)?.focus();
  }, [isCovered]);
  useLayoutEffect(() => {
    if (isCovered) return;
    const dismissOnEscape = (event: KeyboardEvent) => event.key === "Escape" && onDismiss();
    addEventListener("keydown", dismissOnEscape);
    return () => removeEventListener("keydown", dismissOnEscape);
  }, [isCovered, onDismiss]);

  return (
    <div class="sheet-layer">
      <button
        type="button"
        class="sheet-scrim"
        aria-hidden="true"
        tabIndex={-1}
        onClick={onDismiss}
      />
      <div
        ref={box}
        class={wide ? "sheet sheet-wide" : "sheet"}
        role="dialog"
        aria-modal={!isCovered}
        aria-label={title}
        tabIndex={-1}
      >
        <div class="sheet-head">
          <h2>{title}</h2>
          <button
            type="button"
            class="button small"
            aria-label={text.common.close}
            onClick={onDismiss}
          >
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
