import { useLayoutEffect, useState } from "preact/hooks";
import type { PanelName } from "./Panel";

/** What is open over the game. Escape closes it, and so does Back: it has a history entry. */
export function usePanel() {
  const [panel, setPanel] = useState<PanelName | "practice" | null>(null);
  const isOpen = panel !== null;

  useLayoutEffect(() => {
    if (!isOpen) return;
    const close = () => setPanel(null);
    const onKey = ({ key }: KeyboardEvent) => key === "Escape" && close();
    history.pushState({ ...history.state, panel: true }, "");
    addEventListener("popstate", close);
    addEventListener("keydown", onKey);
    return () => {
      removeEventListener("keydown", onKey);
      removeEventListener("popstate", close);
      if (history.state?.panel) history.back();
    };
  }, [isOpen]);

  return [panel, setPanel] as const;
}
