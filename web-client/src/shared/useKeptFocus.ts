import { useEffect } from "preact/hooks";

const firstIn = (selector: string) =>
  document.querySelector<HTMLElement>(`main ${selector}:enabled:not([tabindex='-1'])`);

/** When the control that a keyboard has just used goes away, the main or the first one takes over. */
export function useKeptFocus(): void {
  useEffect(() => {
    let byKeyboard = false;
    // A phone's own keyboard presses Enter in a field too.
    const note = ({ type, target }: Event) => {
      byKeyboard = type === "keydown" && !(target instanceof HTMLInputElement);
    };
    const observer = new MutationObserver(() => {
      const focused = document.activeElement;
      if (!byKeyboard || (focused !== document.body && !focused?.matches(":disabled"))) return;
      (firstIn(".primary") ?? firstIn("button"))?.focus();
    });
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    const names = ["keydown", "mousedown"];
    for (const name of names) addEventListener(name, note, true);
    return () => {
      observer.disconnect();
      for (const name of names) removeEventListener(name, note, true);
    };
  }, []);
}
