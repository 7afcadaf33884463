import { useEffect } from "preact/hooks";
import type { RoomView } from "../../generated/protocol";
import { unlockSoundOnTaps } from "../../shared/cues";
import { recallRoom, rememberRoom } from "../../shared/storage";

/**
 * Whether the room's people point. If so, the tap that starts the game lets the dashboard speak.
 * If not, the helpers' tickets are void.
 */
export function usePointing({ code, settings }: RoomView): boolean {
  const isPointing = settings.orders_by === "pointing";
  useEffect(() => {
    if (isPointing) return unlockSoundOnTaps();
    if (recallRoom(code).helperTickets) rememberRoom(code, { helperTickets: undefined });
  }, [isPointing]);
  return isPointing;
}
