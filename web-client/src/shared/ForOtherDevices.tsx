import type { ComponentChildren } from "preact";
import { reachesOthers } from "#host";

/** Around whatever is of use only if phones, or other devices, can reach the room. */
export function ForOtherDevices({ children }: { children: ComponentChildren }) {
  return reachesOthers ? children : null;
}
