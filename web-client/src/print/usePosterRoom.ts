import { useEffect, useState } from "preact/hooks";
import { addressOfPage, createRoom, fetchRoom } from "#host";
import type { PublicView, RoomView, SeatView } from "../generated/protocol";
import { CODE_LENGTH, rewriteAddress, takeFromFragment, tidyCode } from "../shared/address";
import { inOwnWords } from "../shared/given-names";
import { explain, Refusal } from "../shared/refusal";
import { recallRoom, rememberRoom } from "../shared/storage";

export interface PosterRoom {
  typed: string;
  type(code: string): void;
  /** Only a room that the server has confirmed goes on the poster. */
  room: RoomView | null;
  seats: SeatView[];
  refresh(): void;
  problem: string | null;
  /** Present if this browser is the room's referee. */
  refereeKey: string | undefined;
  creating: boolean;
  /** Resolves with whether it was made. */
  create(game: string, hostKey: string): Promise<boolean>;
}

/** The room on the poster. Its code lives in the address, as `?room=CODE`. */
export function usePosterRoom(): PosterRoom {
  const [typed, type] = useState(readAddress);
  const [view, setView] = useState<PublicView | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const [creating, setCreating] = useState(false);
  const [readings, setReadings] = useState(0);
  const refresh = () => setReadings((count) => count + 1);
  const code = tidyCode(typed);

  // The referee changes the settings in another tab, and comes back to print.
  useEffect(() => {
    addEventListener("focus", refresh);
    return () => removeEventListener("focus", refresh);
  }, []);

  useEffect(() => {
    setProblem(code.length > CODE_LENGTH ? explain(new Refusal("unknown_room")) : null);
    if (code.length !== CODE_LENGTH) {
      rewriteAddress("");
      return;
    }
    rewriteAddress(`?room=${code}`);
    let wanted = true;
    fetchRoom(code).then(
      (found) => wanted && setView(found),
      (error) => wanted && setProblem(explain(error)),
    );
    return () => {
      wanted = false;
    };
  }, [code, readings]);

  async function create(game: string, hostKey: string) {
    setCreating(true);
    try {
      const made = await createRoom(game, hostKey || undefined);
      rememberRoom(made.code, { refereeKey: made.referee_key });
      type(made.code);
      return true;
    } catch (error) {
      setProblem(explain(error));
      return false;
    } finally {
      setCreating(false);
    }
  }

  const { room = null, seats: named = [] } = view?.room.code === code ? view : {};
  const seats = inOwnWords(named, room?.settings.generated_names === true);
  const refereeKey = room ? recallRoom(room.code).refereeKey : undefined;
  return { typed, type, room, seats, refresh, problem, refereeKey, creating, create };
}

/** The room's code. Where the browser stores nothing, the dashboard's link brings its key along. */
function readAddress(): string {
  const typed = new URLSearchParams(addressOfPage().search).get("room") ?? "";
  const [code, refereeKey] = [tidyCode(typed), takeFromFragment("key")];
  if (refereeKey && !recallRoom(code).refereeKey) rememberRoom(code, { refereeKey });
  return typed;
}
