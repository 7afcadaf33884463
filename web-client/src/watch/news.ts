import { useRef } from "preact/hooks";
import type { PublicView, Step } from "../generated/protocol";
import { playersOf } from "../shared/board/pieces";
import { commentary, type Remark } from "../shared/commentary";
import { briefingOf, type Line } from "../shared/stage/briefing";

const STEPS_KEPT = 6;
const MOST_ROUTINE_LINES = 3;

/** What there is to say about one step. */
export interface Bulletin {
  key: string;
  /** How many steps could be undone after it. */
  depth: number;
  /** A sentence for every event. */
  remarks: Remark[];
  /** The same, with a crowd's plain steps told in one line. */
  digest: Remark[];
  /** In a room of people who point: all that they need to hear. */
  briefing?: Line[];
}

function digestOf(step: Step, remarks: Remark[], hasCaptain: boolean): Remark[] {
  const notable = remarks.filter((remark) => remark.topic !== "routine");
  if (remarks.length - notable.length <= MOST_ROUTINE_LINES) {
    return remarks;
  }
  const out = step.events.filter((event) => event.kind === "out").map((event) => event.piece);
  const count = (kind: string) =>
    step.events.filter((event) => event.kind === kind && !out.includes(event.piece)).length;
  const sentence = hasCaptain
    ? text.watch.routine.movedPieces({ count: count("go") })
    : wordRoutine(count("go"), count("stay"));
  const worthTelling = sentence && step.cause !== "start" && step.cause !== "place";
  const summary: Remark[] = worthTelling ? [{ topic: "routine", sentence, pieces: [] }] : [];
  return [...notable, ...summary];
}

/** Puts a view's step in front of the news, and drops what it has taken back. */
export function withLatest(news: Bulletin[], view: PublicView): Bulletin[] {
  const { room, step, position, seats } = view;
  if (!step || !position) return [];
  const game = `${position.number}/`;
  const key = game + step.index;
  if (news[0]?.key === key) return news;
  const depth = position.undoable;
  const standing = news.filter((old) => old.key.startsWith(game) && old.depth <= depth);
  const remarks = commentary(step, position, playersOf(seats, position), room.settings.options);
  const latest = {
    key,
    depth,
    remarks,
    digest: digestOf(
      step,
      remarks,
      seats.some(({ captain }) => captain),
    ),
    briefing: room.settings.orders_by === "pointing" ? briefingOf(view) : undefined,
  };
  return [latest, ...standing].slice(0, STEPS_KEPT);
}

/** The steps of this game that the page has seen and that still stand, latest first. */
export function useNews(view: PublicView): Bulletin[] {
  const news = useRef<Bulletin[]>([]);
  news.current = withLatest(news.current, view);
  return news.current;
}

function wordRoutine(moved: number, stayed: number): string {
  return [
    moved > 0 && text.watch.routine.moved({ count: moved }),
    stayed > 0 && text.watch.routine.stayed({ count: stayed }),
  ]
    .filter(Boolean)
    .join(" ");
}
