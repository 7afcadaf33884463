import type { AnswerCommand, SeatId } from "../../generated/protocol";
import type { SeatAnswer } from "./answers";
import { holdsOrders, isBeingRecorded, type RoomState } from "./state";

/** The server does not store hidden orders, so the device that gave one keeps it. */
export interface KeptOrders {
  /** The number of the game that they belong to. */
  game: number;
  /** Each seat's latest order that was shown as in. */
  given: AnswerCommand[];
  /** Those that were tapped, and not acknowledged. */
  sending: SeatAnswer[];
}

export const NO_ORDERS: KeptOrders = { game: 0, given: [], sending: [] };

/** An arrow that an open record lacks was taken back, unless a restart has just lost it. */
function isWithdrawn(order: AnswerCommand, { room, seats, phase }: RoomState): boolean {
  const isRecorded = seats.some(({ id, holder }) => id === order.seat && holder === "dashboard");
  const isOpen = isBeingRecorded(phase) && order.prompt === phase?.prompt;
  return Boolean(isRecorded && isOpen && room.pause !== "restart");
}

/** What to keep, now that the room looks like `state`. */
export function keepOrders(
  kept: KeptOrders,
  state: RoomState,
  unconfirmed: SeatAnswer[],
): KeptOrders {
  const { room, seats, phase, you } = state;
  // A captain's orders go in one command, and their page decides whether they may be kept.
  if (seats.some(({ led_by }) => you.some(({ seat }) => seat === led_by))) return NO_ORDERS;
  const prompt = holdsOrders(phase) ? phase?.prompt : undefined;
  const earlier = kept.game === room.games && room.status !== "lobby" ? kept.given : [];
  const given = you.flatMap(({ seat, pending }): AnswerCommand[] =>
    prompt === undefined || pending === undefined
      ? earlier.filter((order) => order.seat === seat && !isWithdrawn(order, state))
      : [{ type: "answer", seat, prompt, choice: pending }],
  );
  const sending = unconfirmed.filter((order) => order.prompt === phase?.prompt);
  return given.length + sending.length > 0 ? { game: room.games, given, sending } : NO_ORDERS;
}

/** Whether the server holds no order from this one's seat for its round. */
function isMissing({ seat, prompt }: AnswerCommand, { phase, you }: RoomState): boolean {
  return prompt !== phase?.prompt || you.find((own) => own.seat === seat)?.pending === undefined;
}

/** The seats whose latest order was shown as in, and did not count. */
export function droppedOrders({ given }: KeptOrders, state: RoomState): SeatId[] {
  const isListed = ({ seat, prompt }: AnswerCommand) =>
    state.you.some((own) => own.seat === seat && own.dropped?.includes(prompt));
  return given
    .filter((order) => isListed(order) && isMissing(order, state))
    .map(({ seat }) => seat);
}

/** The orders for the open round that a snapshot lacks, the newest first. */
export function ordersToResend(kept: KeptOrders, snapshot: RoomState): SeatAnswer[] {
  const dropped = droppedOrders(kept, snapshot);
  const forgotten = kept.given.filter(
    (order) =>
      isMissing(order, snapshot) && !dropped.includes(order.seat) && !isWithdrawn(order, snapshot),
  );
  return [...kept.sending, ...forgotten].filter(({ prompt }) => prompt === snapshot.phase?.prompt);
}
