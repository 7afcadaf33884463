import type {
  GameEvent,
  GoEvent,
  Options,
  OutEvent,
  PieceId,
  Position,
  PowerId,
  StayEvent,
  Step,
} from "../generated/protocol";
import { armyName } from "./armies";
import { type Players, pieceName } from "./board/pieces";
import { cardsInPlay } from "./cards";
import { wordEnding, wordWinner } from "./result";
import { list } from "./wording";

/** What remarks can be about, in the order in which they are told. */
const TOPICS = [
  "result",
  "referee",
  "coin",
  "power",
  "out",
  "it",
  "crown",
  "return",
  "sent",
  "bounce",
  "routine",
] as const;

export type Topic = (typeof TOPICS)[number];

export interface Remark {
  topic: Topic;
  sentence: string;
  /** Everyone whom it names. */
  pieces: PieceId[];
}

interface Namer {
  piece(piece: PieceId): string;
  power(power: PowerId, owner: PieceId): string;
  /** A captain's piece is not a person, and walks nowhere. */
  isToken(piece: PieceId): boolean;
}

/** A sentence for each event of a step, the biggest news first. `position` follows the step. */
export function commentary(
  step: Step,
  position: Position,
  players: Players,
  options: Options,
): Remark[] {
  const cardInPlay = cardsInPlay(position, options, step);
  const name: Namer = {
    piece(piece) {
      const player = players[piece];
      return (player && pieceName(player)) || text.commentary.someone;
    },
    power: (power, owner) => cardInPlay(power, owner)?.name ?? power,
    isToken: (piece) => players[piece]?.captain === true,
  };
  const remarks = [
    ...aboutResult(position, options),
    ...aboutCause(step, position, players),
    ...aboutTurn(step, position, options),
    ...eventsToTell(step)
      .filter(
        (event) => !(event.kind === "go" && event.reason === "start" && name.isToken(event.piece)),
      )
      .map((event) => aboutEvent(event, name, step)),
  ];
  return TOPICS.flatMap((topic) => remarks.filter((remark) => remark.topic === topic));
}

/** What the coin of this position decided, if one was flipped. */
function wordCoin({ coin, setting_up }: Position, options: Options): string | undefined {
  return (
    coin && text.commentary.coin[setting_up ? "pick" : "move"]({ side: armyName(coin, options) })
  );
}

/** Everyone in a collision has an event, and one sentence covers them all. */
function isFirstMention(event: GameEvent): boolean {
  const collided = event.kind === "stay" && ["bounced", "head_on"].includes(event.reason);
  return !collided || (event.others ?? []).every((other) => other > event.piece);
}

export const isReturn = (event: GameEvent) => event.kind === "go" && event.reason === "returned";

/** Someone who is out is not told to walk or to stay, though their collision is still news. */
function isOverridden(event: GameEvent, { events }: Step): boolean {
  const plain =
    (event.kind === "go" && !isReturn(event)) ||
    (event.kind === "stay" && event.reason === "stayed");
  return plain && events.some(({ kind, piece }) => kind === "out" && piece === event.piece);
}

/** Whether a piece is out by what it did in this step, as with a Bomb, or by jumping a Poison. */
function isOwnUndoing(event: GameEvent, { events }: Step): boolean {
  const acted = (deed: GameEvent) =>
    deed.piece === event.piece && ["go", "power"].includes(deed.kind) && !isReturn(deed);
  return event.kind === "out" && event.reason === "captured" && events.some(acted);
}

/** The events that are worth a sentence, with each cause before its effect. */
function eventsToTell(step: Step): GameEvent[] {
  const told = step.events.filter((event) => isFirstMention(event) && !isOverridden(event, step));
  const last = told.filter((event) => isOwnUndoing(event, step));
  return [...told.filter((event) => !last.includes(event)), ...last];
}

function aboutResult(position: Position, options: Options): Remark[] {
  if (!position.result) {
    return [];
  }
  const winner = wordWinner(position.result.winner, options);
  return [{ topic: "result", sentence: `${winner} ${wordEnding(position, options)}`, pieces: [] }];
}

/** Whose turn it is, where the coin or the referee has said so. */
function aboutTurn({ cause }: Step, position: Position, options: Options): Remark[] {
  if (position.result) {
    return [];
  }
  const coin = wordCoin(position, options);
  if (coin) {
    return [{ topic: "coin", sentence: coin, pieces: [] }];
  }
  if (cause !== "correction" || !position.turn) {
    return [];
  }
  const sentence = text.commentary.turnPasses({ side: armyName(position.turn, options) });
  return [{ topic: "routine", sentence, pieces: [] }];
}

function aboutCause(step: Step, position: Position, players: Players): Remark[] {
  const pieces = step.piece === undefined ? [] : [step.piece];
  const player = players[step.piece ?? -1];
  const who = player?.name || text.commentary.someone;
  const ending = position.result?.reason;
  const say = (topic: Topic, sentence: string) => [{ topic, sentence, pieces }];
  switch (step.cause) {
    case "start":
      if (players.length > 0 && players.every((one) => one?.captain))
        return say("referee", text.commentary.newGame);
      return say("referee", position.setting_up ? text.commentary.setUp : text.commentary.start);
    case "place":
      return say("referee", text.commentary.revealed);
    case "undo":
      // Captains take steps back too, and a step does not say who did.
      return players.some((one) => one?.captain)
        ? say("referee", text.commentary.takenBack)
        : say("referee", text.commentary.undo({ steps: step.undone ?? 1 }));
    case "correction":
      return say("referee", text.commentary.correction);
    case "end":
      return ending === "resigned" || ending === "agreed"
        ? []
        : say("referee", text.commentary.end);
    case "substitution":
      return say(
        "referee",
        (player?.captain ? text.commentary.takesSide : text.commentary.substitution)({ who }),
      );
    case "hand_over":
      return say("referee", text.commentary.hand_over({ who }));
    case "rename":
      return say("referee", text.commentary.rename({ who }));
    default:
      return step.events.length === 0 ? say("routine", text.commentary.nothing[step.cause]) : [];
  }
}

function aboutEvent(event: GameEvent, name: Namer, step: Step): Remark {
  const others = ("others" in event && event.others) || [];
  const mover = event.kind === "go" && event.by !== undefined ? [event.by] : [];
  const whom = others.length > 0 ? others.map(name.piece) : [text.commentary.someone];
  const [topic, sentence] = wordEvent(event, whom, name, step);
  return { topic, sentence, pieces: [event.piece, ...others, ...mover] };
}

function wordEvent(event: GameEvent, whom: string[], name: Namer, step: Step): [Topic, string] {
  const who = name.piece(event.piece);
  switch (event.kind) {
    case "go":
      return wordGo(event, whom, name);
    case "stay":
      return wordStay(event, who, whom);
    case "out":
      return ["out", wordOut(event, whom, name, step)];
    case "it":
      return ["it", text.commentary.it[event.reason]({ who, whom: list(whom) })];
    case "power":
      return [
        "power",
        text.commentary.power[event.reason]({ who, power: name.power(event.power, event.piece) }),
      ];
    case "crowned":
      return ["crown", text.commentary.crowned({ who })];
    case "uncrowned":
      return ["crown", text.commentary.uncrowned({ who })];
  }
}

function wordGo(event: GoEvent, whom: string[], name: Namer): [Topic, string] {
  const { reason, square, power, by } = event;
  const who = name.piece(event.piece);
  if (reason === "power" && power && by !== undefined) {
    return [
      "sent",
      text.commentary.sent({ who, square, by: name.piece(by), power: name.power(power, by) }),
    ];
  }
  if (event.others?.length && name.isToken(event.piece)) {
    return ["routine", text.commentary.jumps({ who, square })];
  }
  if (event.others?.length && (reason === "jump" || reason === "power")) {
    return [
      "routine",
      (square === event.from ? text.commentary.shot : text.commentary.go.jump)({
        who,
        square,
        whom: list(whom),
      }),
    ];
  }
  const topics: Partial<Record<typeof reason, Topic>> = { returned: "return", placed_back: "sent" };
  return [
    topics[reason] ?? "routine",
    text.commentary.go[reason]({ who, square, whom: list(whom) }),
  ];
}

function wordOut(event: OutEvent, whom: string[], name: Namer, step: Step): string {
  const { piece, reason, power, others: [owner = piece] = [] } = event;
  const who = name.piece(piece);
  if (reason !== "captured" || !power) {
    return text.commentary.out[reason]({ who, whom: list(whom) });
  }
  const word = isOwnUndoing(event, step) ? text.commentary.takenAlong : text.commentary.captured;
  return word({ who, by: name.piece(owner), power: name.power(power, owner) });
}

function wordStay(event: StayEvent, who: string, whom: string[]): [Topic, string] {
  if (event.reason === "stayed" || event.reason === "undo") {
    return ["routine", text.commentary.stay({ who, square: event.square })];
  }
  return [
    "bounce",
    text.commentary.stopped[event.reason]({
      target: event.target ?? event.square,
      who,
      whom: list(whom),
      names: list([who, ...whom]),
    }),
  ];
}
