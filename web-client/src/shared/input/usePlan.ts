import { useLayoutEffect } from "preact/hooks";
import type { OwnSeat, PhaseKind, PieceId, Square } from "../../generated/protocol";
import { litSquares, readTaps } from "../taps/taps";
import { useChoices } from "../taps/useChoices";
import { useFresh } from "../useFresh";
import type { Answerer } from "./input";

const TURNS: (PhaseKind | undefined)[] = ["hands", "floor", "choose"];
const NOBODY: OwnSeat = { seat: 0 };

/** How far the turn has come. "Back" returns to the one before. */
interface Progress {
  taps: Square[];
  /** No more squares will be tapped, and the choices that end here are to be told apart. */
  stopped?: boolean;
  /** Which of them was picked. Not its id, which may change when the piece gets the floor. */
  picked?: number;
  confirmed?: boolean;
}

interface Draft {
  selected?: PieceId;
  history: Progress[];
}

export type Plan = ReturnType<typeof usePlan>;

/**
 * The turn that is being put together. Once it is settled it is sent, after a show of
 * hands if there is one. A plain move is settled by its last tap, and a power by "Confirm".
 */
export function usePlan({ state, led, records, act, request }: Answerer) {
  const { phase, room } = state;
  const prompt = phase?.prompt ?? 0;
  const [draft, setDraft] = useFresh<Draft>(String(prompt), { history: [] });
  const isTurn = TURNS.includes(phase?.kind) && phase?.question !== "pick" && !room.pause;
  const movers = led.filter(
    ({ piece, own }) => isTurn && own.choices?.length && (records || phase?.asked?.includes(piece)),
  );
  const needsHand = phase?.kind === "hands" && !records;
  const picked = movers.find(({ piece }) => piece === draft.selected);
  const actor = picked ?? (movers.length === 1 ? movers[0] : undefined);
  const history = picked ? draft.history : [];
  const now = history[history.length - 1] ?? { taps: [] };
  const { taps } = now;

  const { choices, after, waiting } = useChoices(actor?.own ?? NOBODY, prompt, taps, request);
  const reading = readTaps(choices, taps);
  const complete = waiting ? [] : reading.complete;
  const lit = now.stopped || waiting ? [] : litSquares(reading);
  const choice = complete[complete.length === 1 ? 0 : (now.picked ?? -1)];
  const isPlain = taps.length > 0 && lit.length === 0 && !now.stopped && choice?.kind !== "power";
  const settled = Boolean(choice && (now.confirmed || isPlain));

  const setHistory = (history: Progress[]) => setDraft({ selected: actor?.piece, history });
  const advance = (change: Partial<Progress>) => setHistory([...history, { ...now, ...change }]);
  const hand = (up: boolean) => actor && act({ type: "hand", seat: actor.own.seat, prompt, up });

  useLayoutEffect(() => {
    if (!settled || !actor || !choice) return;
    const sent = needsHand
      ? hand(true)
      : act({ type: "answer", seat: actor.own.seat, prompt, choice: choice.id, after });
    sent?.then((taken) => taken || setHistory([]));
  }, [settled, phase?.kind, prompt]);

  return {
    ...{ movers, actor, taps, reading, complete, lit, choice, waiting, settled, needsHand },
    selected: draft.selected,
    select: (selected?: PieceId) => setDraft({ selected, history: [] }),
    tap(piece: PieceId, square: Square) {
      if (piece === actor?.piece) advance({ taps: [...taps, square] });
      else setDraft({ selected: piece, history: [{ taps: [square] }] });
    },
    stop: (picked?: number) => advance({ stopped: true, picked }),
    confirm: () => advance({ confirmed: true }),
    back() {
      if (settled) hand(false);
      setHistory(history.slice(0, -1));
    },
  };
}
