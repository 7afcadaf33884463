import { useLayoutEffect, useState } from "preact/hooks";
import type { OrdersCommand } from "../../generated/protocol";
import { takesHiddenOrders } from "../../shared/link/state";
import { load, save } from "../../shared/storage";
import { useFresh } from "../../shared/useFresh";
import type { Asked } from "./asked";

export type Orders = OrdersCommand["orders"];

/** By room, the latest that were confirmed in a round that is still open. */
type Kept = Record<string, OrdersCommand | undefined>;
const STORED_AS = "captainsOrders";

/**
 * The orders that the captain has confirmed for the open round. The server does not store them, so
 * this device does, and sends them again when the link comes back. One that both captains hold
 * keeps nothing, and asks again.
 */
export function useGivenOrders({ state, captain, shared, online, act }: Asked) {
  const { phase, room } = state;
  const [kept, setKept] = useState(() => load<Kept>(STORED_AS, {})[room.code]);
  const [delivery, setDelivery] = useFresh<"sending" | "failed" | "done">(
    `${phase?.prompt} ${captain.side}`,
    "done",
  );
  const [wereDropped, setDropped] = useState(false);
  const isOpen = kept?.prompt === phase?.prompt && kept?.seat === captain.seat && !shared;
  const current = isOpen ? kept : undefined;

  function keep(command?: OrdersCommand) {
    save(STORED_AS, { ...load<Kept>(STORED_AS, {}), [room.code]: command });
    setKept(command);
  }

  async function send(command: OrdersCommand) {
    setDelivery("sending");
    setDelivery((await act(command)) ? "done" : "failed");
  }

  useLayoutEffect(() => {
    if (!kept || isOpen) return;
    setDropped(captain.own.dropped?.includes(kept.prompt) ?? false);
    keep(undefined);
  }, [isOpen]);

  // Orders for this round that the server holds may be older than those kept, so these go anyway.
  useLayoutEffect(() => {
    const mayBeMissing =
      phase?.kind === "orders" || (takesHiddenOrders(phase) && !captain.own.ready);
    if (online && current && mayBeMissing) send(current);
  }, [online]);

  const pending = captain.led.flatMap(({ piece, own }) =>
    own.pending === undefined ? [] : [{ piece, choice: own.pending }],
  );
  return {
    given: current?.orders ?? pending,
    delivery,
    /** The last that were confirmed did not count. */
    wereDropped,
    give(orders: Orders) {
      if (!phase) return;
      setDropped(false);
      const { prompt } = phase;
      const command: OrdersCommand = { type: "orders", seat: captain.seat, prompt, orders };
      if (!shared) keep(command);
      send(command);
    },
  };
}
