import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Walk } from "../../generated/protocol";
import type { Room } from "./useRoom";

export const isVisible = () => document.visibilityState !== "hidden";

/**
 * Tells the room which walks this page has on show, once someone can see them. Those that need
 * confirming are left to a person's tap.
 */
export function useShownWalks({ status, send }: Pick<Room, "status" | "send">, shown: Walk[]) {
  const [visible, setVisible] = useState(isVisible);
  useEffect(() => {
    const update = () => setVisible(isVisible());
    document.addEventListener("visibilitychange", update);
    return () => document.removeEventListener("visibilitychange", update);
  }, []);

  const walks = shown.filter(({ confirm }) => !confirm).map(({ id }) => id);
  useLayoutEffect(() => {
    if (status !== "online" || !isVisible() || walks.length === 0) return;
    // If it is lost, so is the link, and it goes again when that is back.
    send({ type: "walked", walks }).catch(() => {});
  }, [status, visible, walks.join()]);
}
