// What this browser remembers. Where storage is blocked or full, the tab's history entry holds it
// instead, so it outlives a reload but not the tab.

import type { ClaimCommand, JoinCommand, SeatId, Side } from "../generated/protocol";
import type { KeptOrders } from "./link/orders";

const PREFIX = "livingboard.";
const ROOMS_KEPT = 20;

/** Values that localStorage would not take. */
const unsaved = new Map<string, unknown>(history.state?.unsaved);

function keepInHistory(): void {
  history.replaceState({ ...history.state, unsaved: [...unsaved] }, "");
}

/** Whether what is saved will still be there once this tab is closed. */
export function remembers(): boolean {
  try {
    localStorage.setItem(`${PREFIX}trial`, "1");
    localStorage.removeItem(`${PREFIX}trial`);
    return !unsaved.has("rooms");
  } catch {
    return false;
  }
}

export function load<Value>(name: string, fallback: Value): Value {
  if (unsaved.has(name)) return unsaved.get(name) as Value;
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

export function save(name: string, value: unknown): void {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
    if (!unsaved.delete(name)) return;
  } catch {
    unsaved.set(name, value);
  }
  keepInHistory();
  addEventListener("popstate", keepInHistory);
}

export interface RememberedRoom {
  code: string;
  refereeKey?: string;
  /** The latest that this dashboard was given, so that it can show them again. */
  helperTickets?: Partial<Record<Side, string>>;
  tokens: Record<SeatId, string>;
  /** Its referee keeps it for the year, so newer rooms must not push its key out. */
  isKept?: boolean;
  /** Not answered yet. A join that is sent again, with its nonce, gets the same seat. */
  seatRequest?: JoinCommand | ClaimCommand;
  /** By role, since one browser may both play and referee. */
  orders?: Record<string, KeptOrders>;
}

/** The rooms that this browser hosts or plays in, latest first. */
export const rememberedRooms = () => load<RememberedRoom[]>("rooms", []);

export const recallRoom = (code: string): RememberedRoom =>
  rememberedRooms().find((room) => room.code === code) ?? { code, tokens: {} };

const otherRooms = (code: string) => rememberedRooms().filter((room) => room.code !== code);

export function rememberRoom(code: string, change: Partial<Omit<RememberedRoom, "code">>): void {
  const rooms = [{ ...recallRoom(code), ...change }, ...otherRooms(code)];
  save(
    "rooms",
    rooms.filter(({ isKept }, index) => isKept || index < ROOMS_KEPT),
  );
}

export function forgetRoom(code: string): void {
  save("rooms", otherRooms(code));
}
