import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { routesTo } from "#host";
import type { AckMessage, Command, SeatLostMessage } from "../../generated/protocol";
import { recallRoom, rememberRoom } from "../storage";
import { type Greeting, Link, type LinkView } from "./link";
import { NO_ORDERS } from "./orders";
import { isVisible } from "./useShownWalks";

export type Send = (command: Command) => Promise<AckMessage>;

export interface Room extends LinkView {
  send: Send;
}

/** Calls `check` whenever a connection may have died or become possible. Returns how to stop. */
function watchPage(check: () => void): () => void {
  const windowEvents = ["online", "offline"];
  document.addEventListener("visibilitychange", check);
  for (const name of windowEvents) addEventListener(name, check);
  return () => {
    document.removeEventListener("visibilitychange", check);
    for (const name of windowEvents) removeEventListener(name, check);
  };
}

/** Keeps a page connected to its room. `greeting` is asked anew at every attempt. */
export function useRoom(
  code: string,
  greeting: () => Greeting,
  seatLost?: (message: SeatLostMessage) => void,
): Room {
  const latest = useRef({ greeting, seatLost });
  latest.current = { greeting, seatLost };
  const [, setView] = useState<LinkView | null>(null);

  const { link, send } = useMemo(() => {
    const { role } = greeting();
    const link = new Link({
      routes: routesTo(code),
      greeting: () => latest.current.greeting(),
      seatLost: (message) => latest.current.seatLost?.(message),
      isVisible,
      orders: recallRoom(code).orders?.[role] ?? NO_ORDERS,
      keep: (orders) =>
        rememberRoom(code, { orders: { ...recallRoom(code).orders, [role]: orders } }),
      changed: setView,
    });
    return { link, send: link.send.bind(link) };
  }, [code]);

  useEffect(() => {
    link.connect();
    const stopWatching = watchPage(() => link.check());
    return () => {
      stopWatching();
      link.hangUp();
    };
  }, [link]);

  return { ...link.view, send };
}
