// A step in words, for pieces that have no names: each is known by its army and its square.

import type { GameEvent, GoEvent, Options, OutEvent, Side } from "../../generated/protocol";
import { armyName } from "../../shared/armies";
import type { Players } from "../../shared/board/pieces";
import { cardsInPlay } from "../../shared/cards";
import { isolate } from "../../shared/isolate";
import type { Frame } from "./useFrames";

export interface Line {
  sentence: string;
  /** The board does not show it, or not why. It names no square. */
  isNews?: boolean;
}

interface Teller {
  players: Players;
  options: Options;
  own?: Side;
  real: boolean;
}

/** A piece as the sentences select it: `whose` is "own", "person" or "army". */
interface Subject {
  whose: string;
  who: string;
}

const ORDER: GameEvent["kind"][] = ["power", "go", "out", "stay", "crowned", "uncrowned", "it"];

const news = (sentence: string): Line => ({ sentence, isNews: true });

export function wordFrame(frame: Frame, teller: Teller): Line[] {
  const { cause, events } = frame.step;
  const isOut = (piece: number) => events.some((it) => it.kind === "out" && it.piece === piece);
  const isSetUp = cause === "start" || cause === "place";
  const told = ORDER.flatMap((kind) => events.filter((event) => event.kind === kind)).filter(
    ({ kind, piece }) => (kind !== "go" && kind !== "stay") || !(isSetUp || isOut(piece)),
  );
  const lines = clearingFirst(told, frame).flatMap((it) => wordEvent(it, frame, teller));
  return [...wordCause(frame, teller), ...lines];
}

/** A square is cleared before another piece takes it, unless pieces go round in a ring. */
function clearingFirst(events: GameEvent[], frame: Frame): GameEvent[] {
  const clears = (event: GameEvent) =>
    event.kind === "out" ? leftFrom(event, frame) : event.kind === "go" && event.from;
  const seen = new Set<GameEvent>();
  function withThoseBefore(event: GameEvent): GameEvent[] {
    if (seen.has(event)) return [];
    seen.add(event);
    const inTheWay = events.filter((it) => event.kind === "go" && clears(it) === event.square);
    return [...inTheWay.flatMap(withThoseBefore), event];
  }
  return events.flatMap(withThoseBefore);
}

function wordCause({ step, position }: Frame, { options, real }: Teller): Line[] {
  const { coin, setting_up: settingUp } = position;
  const isSetUp = (step.cause === "start" || step.cause === "place") && !settingUp;
  const toss = text.commentary.coin[settingUp ? "pick" : "move"];
  const sentences = [
    isSetUp && real && text.play.story.setUp,
    step.cause === "undo" && text.play.story.undo,
    step.cause === "correction" && text.commentary.correction,
    coin && toss({ side: armyName(coin, options) }),
  ];
  return sentences.flatMap((sentence) => (sentence ? news(sentence) : []));
}

function wordEvent(event: GameEvent, frame: Frame, teller: Teller): Line[] {
  const { players, options, own, real } = teller;
  const { name = "", side = "red" } = players[event.piece] ?? {};
  const subject: Subject = name
    ? { whose: "person", who: isolate(name) }
    : { whose: side === own ? "own" : "army", who: armyName(side, options) };
  const square = frame.position.squares[event.piece] ?? 0;
  const words = real && !name ? text.play.story.do : text.play.story.did;

  switch (event.kind) {
    case "go":
      return [{ sentence: wordGo(event, subject, words) }];
    case "out":
      return [
        ...whyOut(event),
        { sentence: words.out({ ...subject, square: leftFrom(event, frame) }) },
      ];
    case "stay":
      return event.target
        ? [{ sentence: text.play.story.stopped({ ...subject, square: event.square }) }]
        : [];
    case "it":
      return [
        real
          ? { sentence: text.play.story.itOn({ ...subject, square }) }
          : news(text.play.story.it(subject)),
      ];
    case "power": {
      const card = cardsInPlay(frame.position, options, frame.step)(event.power, event.piece);
      const power = card?.name ?? event.power;
      return [news(text.play.story.power[event.reason]({ ...subject, power }))];
    }
    default:
      return square ? [{ sentence: words[event.kind]({ ...subject, square }) }] : [];
  }
}

function wordGo({ from, square }: GoEvent, subject: Subject, words: typeof text.play.story.do) {
  if (from === square) return text.play.story.returns({ ...subject, square });
  return from ? words.go({ ...subject, from, square }) : words.enter({ ...subject, square });
}

function whyOut({ reason }: OutEvent): Line[] {
  return reason === "fuse" || reason === "far_row" ? [news(text.play.story.out[reason])] : [];
}

/** A piece that moves and goes out in one step is still on its old square, on a real board. */
function leftFrom({ piece, square }: OutEvent, { step }: Frame): number {
  const walk = step.events.find((event) => event.kind === "go" && event.piece === piece);
  return (walk?.kind === "go" && walk.from) || square;
}
