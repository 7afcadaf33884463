import { useLayoutEffect, useState } from "preact/hooks";
import type { PanelName } from "./Panel";

/** What is open over the game. It has a history entry, so that the browser's Back closes it. */
export function usePanel() {
  const [panel, setPanel] = useState<PanelName | "practice" | null>(null);
  const isOpen = panel !== null;

  useLayoutEffect(() => {
    if (!isOpen) return;
    const close = () => setPanel(null);
    history.pushState({ ...history.state, panel: true }, "");
    addEventListener("popstate", close);
    return () => {
      removeEventListener("popstate", close);
      if (history.state?.panel) history.back();
    };
  }, [isOpen]);

  return [panel, setPanel] as const;
}
