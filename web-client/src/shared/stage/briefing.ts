// What people without a screen must hear after a step. They know where they pointed, so it is little.

import type { GameEvent, GoEvent, PublicView, Step } from "../../generated/protocol";
import { playersOf } from "../board/pieces";
import { commentary, isReturn, type Remark, type Topic } from "../commentary";
import { namesOf } from "../seat/names";
import { list, series } from "../wording";

/** Any more find their squares sooner on the board than by ear. */
const MOST_TOLD = 4;

/** Those after which anyone may have a square that they did not choose, or one still to walk to. */
const RESETTLING: Step["cause"][] = [
  "start",
  "place",
  "undo",
  "correction",
  "substitution",
  "hand_over",
  "rename",
];

export interface Line extends Remark {
  /** What a voice says, where the sentence is too long for it. */
  spoken?: string;
  /** It would mislead once the walk is over. */
  isFleeting?: boolean;
}

export const sayBriefing = (lines: readonly Line[]): string =>
  lines.map(({ sentence, spoken }) => spoken ?? sentence).join(" ");

/** In the order in which to act on it: whoever is out leaves the floor before the others walk. */
export function briefingOf(view: PublicView): Line[] {
  const { room, seats, position, step, phase } = view;
  if (!position || !step) return [];
  const players = playersOf(seats, position);
  const tell = (events: GameEvent[], ...topics: Topic[]) =>
    commentary({ ...step, events }, position, players, room.settings.options).filter(({ topic }) =>
      topics.includes(topic),
    );
  if (position.result) return tell([], "result");

  const out = step.events.filter(({ kind }) => kind === "out");
  const others = step.events.filter(
    (event) => isReturn(event) || !out.some(({ piece }) => piece === event.piece),
  );
  const walks = others.filter((event): event is GoEvent => event.kind === "go");
  const isCone = ({ piece }: GameEvent) => players[piece]?.bot;
  const cones = walks.filter(isCone);
  const isRound = step.cause === "orders";
  const unforeseen = walks.filter(
    (walk) => !isCone(walk) && !(isRound && ["step", "jump"].includes(walk.reason)),
  );
  const stopped = (...reasons: string[]) =>
    others.filter(
      (event) => event.kind === "stay" && reasons.includes(event.reason) && !isCone(event),
    );
  const isResettling = RESETTLING.includes(step.cause) && !position.setting_up;
  const isTold = !isResettling || walks.length <= MOST_TOLD;

  const news = [
    ...tell(step.events, "referee", "coin", "power"),
    ...named("out", out, text.record.brief.out, view),
    ...named("bounce", stopped("bounced", "head_on"), text.record.brief.bounced, view),
    ...named("bounce", stopped("blocked"), text.record.brief.blocked, view),
    ...(isTold && unforeseen.length > 0 ? tell(unforeseen, "return", "sent", "routine") : []),
    ...(isTold ? aboutCones(cones) : []),
    ...tell(step.events, "it", "crown"),
  ];
  return [
    ...news,
    ...(isRound ? [toAll(news.length > 0 ? text.record.brief.others : text.record.brief.all)] : []),
    ...(isResettling && phase?.kind === "walk" ? [toAll(text.record.brief.squares)] : []),
  ];
}

const toAll = (sentence: string): Line => ({
  topic: "routine",
  sentence,
  pieces: [],
  isFleeting: true,
});

/** One line for all to whom the same thing happened. */
function named(
  topic: Topic,
  events: GameEvent[],
  word: typeof text.record.brief.out,
  { seats }: PublicView,
): Line[] {
  const pieces = events.map(({ piece }) => piece);
  if (pieces.length === 0) return [];
  return [{ topic, pieces, sentence: word({ names: list(pieces.map(namesOf(seats))) }) }];
}

function aboutCones(walks: GoEvent[]): Line[] {
  if (walks.length === 0) return [];
  const moves = walks.map(({ from = 0, square: to }) => text.record.brief.cone({ from, to }));
  return [
    {
      topic: "sent",
      pieces: walks.map(({ piece }) => piece),
      sentence: text.record.brief.cones({ count: walks.length, moves: series(moves) }),
      spoken: walks.length > MOST_TOLD ? text.record.brief.manyCones : undefined,
    },
  ];
}
