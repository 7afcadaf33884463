import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";

/** When the control that a keyboard has just used goes away, the page's first takes the focus. */
export function useKeptFocus(page: RefObject<HTMLElement>): void {
  const byKeyboard = useRef(false);
  useEffect(() => {
    const note = ({ type }: Event) => {
      byKeyboard.current = type === "keydown";
    };
    const names = ["keydown", "mousedown"];
    for (const name of names) addEventListener(name, note, true);
    return () => {
      for (const name of names) removeEventListener(name, note, true);
    };
  }, []);

  useEffect(() => {
    const focused = document.activeElement;
    const isLost = focused === document.body || focused?.matches(":disabled");
    if (!byKeyboard.current || !isLost) return;
    page.current?.querySelector<HTMLElement>("button:enabled:not([tabindex='-1'])")?.focus();
  });
}
