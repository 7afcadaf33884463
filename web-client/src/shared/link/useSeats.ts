import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { AckMessage, JoinCommand, SeatId, Side } from "../../generated/protocol";
import { takeFromFragment } from "../address";
import { isolate } from "../isolate";
import { explainToPlayer, Refusal } from "../refusal";
import { forgetRoom, recallRoom, rememberRoom } from "../storage";
import { type Room, useRoom } from "./useRoom";

export interface Seats extends Room {
  /** A join or a claim awaits its answer. */
  joining: boolean;
  /** This device has had no seat here. */
  isNew: boolean;
  /** Why the latest join failed, or a seat was lost. */
  notice: string | null;
  join(name: string | undefined, side: Side | undefined, captain?: true): void;
  /** Takes a seat of the class list from the dashboard. */
  take(seat: SeatId): void;
  leave(seat: SeatId): Promise<unknown>;
  dismissNotice(): void;
}

function randomNonce(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * The tokens of the seats that this page holds. Storage is shared between tabs, and is changed one
 * seat at a time so that no tab wipes another's.
 */
function useTokens(code: string) {
  const [tokens, setTokens] = useState(() => recallRoom(code).tokens);
  function setToken(seat: SeatId, token: string | undefined) {
    const change = ({ [seat]: _old, ...others }: Record<SeatId, string>) =>
      token ? { ...others, [seat]: token } : others;
    rememberRoom(code, { tokens: change(recallRoom(code).tokens) });
    setTokens(change);
  }
  return [tokens, setToken] as const;
}

/** The join or claim that is under way. It is stored, so that it outlives the page and the link. */
function useSeatRequest(code: string) {
  const [request, setRequest] = useState(() => recallRoom(code).seatRequest);
  function change(seatRequest: typeof request) {
    rememberRoom(code, { seatRequest });
    setRequest(seatRequest);
  }

  useLayoutEffect(() => {
    // Scanning a ticket while the page is open changes the fragment and loads nothing.
    function readTicket() {
      const ticket = takeFromFragment("ticket");
      if (ticket) change({ type: "claim", ticket });
    }
    readTicket();
    addEventListener("hashchange", readTicket);
    return () => removeEventListener("hashchange", readTicket);
  }, [code]);

  return [request, change] as const;
}

/** A player's link to its room, with the seats that it takes, resumes and loses. */
export function useSeats(code: string): Seats {
  const [tokens, setToken] = useTokens(code);
  const [request, setRequest] = useSeatRequest(code);
  const [notice, setNotice] = useState<string | null>(null);
  const leaving = useRef<SeatId | null>(null);
  /** The room may drop a seat from its roster before it says that the seat is lost. */
  const names = useRef(new Map<SeatId, string>()).current;

  function lose(seat: SeatId, reason: keyof typeof text.phone.seatLost) {
    setToken(seat, undefined);
    if (seat === leaving.current) return;
    const name = names.size > 1 && names.get(seat);
    setNotice(
      name ? text.phone.seatOf[reason]({ name: isolate(name) }) : text.phone.seatLost[reason],
    );
  }

  const room = useRoom(
    code,
    () => ({ role: "player", tokens: Object.values(tokens) }),
    ({ seat, reason }) => lose(seat, reason),
  );
  const online = room.status === "online";
  for (const { id, name } of room.state?.seats ?? []) {
    if (tokens[id]) names.set(id, name);
  }

  function seated({ seat, token }: AckMessage) {
    if (seat !== undefined) setToken(seat, token);
    leaving.current = null;
    setNotice(null);
    setRequest(undefined);
  }

  function join(wish: Omit<JoinCommand, "type">) {
    setNotice(null);
    setRequest({ type: "join", ...wish, nonce: randomNonce() });
  }

  function refused(error: unknown) {
    const code = error instanceof Refusal && error.code;
    if (code === "offline") return;
    const wasListed = request?.type === "join" && request.seat;
    if (wasListed && code === "name_taken") setNotice(text.phone.join.taken);
    else
      setNotice(
        wasListed && code === "not_now" ? text.phone.join.pointing : explainToPlayer(error),
      );
    setRequest(undefined);
  }

  useLayoutEffect(() => {
    if (online && request) room.send(request).then(seated, refused);
  }, [online, request]);

  useLayoutEffect(() => {
    if (!online) return;
    for (const seat of Object.keys(tokens).map(Number)) {
      if (!room.state?.you.some((own) => own.seat === seat)) lose(seat, "gone");
    }
  }, [online, room.state?.you]);

  useEffect(() => {
    if (room.refusal?.code === "room_deleted") forgetRoom(code);
  }, [room.refusal]);

  return {
    ...room,
    joining: request !== undefined,
    isNew: Object.keys(tokens).length === 0,
    notice: notice === text.errors.locked && !room.state?.room.settings.locked ? null : notice,
    join: (name, side, captain) => join({ name, side, captain }),
    take: (seat) => join({ seat }),
    leave(seat) {
      leaving.current = seat;
      return room.send({ type: "leave", seat }).catch((refusal) => {
        leaving.current = null;
        throw refusal;
      });
    },
    dismissNotice: () => setNotice(null),
  };
}
