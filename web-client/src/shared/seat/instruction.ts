import type {
  Direction,
  GoEvent,
  Instruction,
  OutEvent,
  OwnSeat,
  PlayedOn,
  Square,
  StayEvent,
} from "../../generated/protocol";
import { type CardInPlay, cardOf, cardsInPlay } from "../cards";
import type { RoomState } from "../link/state";
import { fill, labelled, list, series } from "../wording";
import { type NameOf, namesOf } from "./names";

/** An instruction in the parts that a screen sets apart: "Go to", 15, "forward-left". */
export interface Wording {
  lead: string;
  square?: Square;
  arrow?: Direction;
  around?: boolean;
  detail?: string;
}

const stockCard: CardInPlay = (power) => cardOf(power, {});

function wordGo(go: GoEvent, names: string[], nameOf: NameOf, card: CardInPlay): Wording {
  const { reason, square, from, direction: arrow, via = [], others = [] } = go;
  const power = (go.power && card(go.power, go.by ?? go.piece)?.name) ?? "";
  const by = go.by === undefined ? undefined : nameOf(go.by);
  const heading = arrow && text.common.direction[arrow];
  const route = via.length > 0 ? text.seat.via({ squares: list(via.map(String)) }) : undefined;
  if (reason === "jump" || (reason === "power" && others.length > 0)) {
    const lead =
      square === from
        ? text.seat.lead.jumpAndReturn({ names: list(names) })
        : text.seat.lead.jump({ names: list(names) });
    return { lead, square, arrow, around: true, detail: route };
  }
  if (reason === "power") {
    const lead = by ? text.seat.lead.sent({ who: by, power }) : text.seat.lead.ownPower({ power });
    return { lead, square, arrow, detail: route ?? heading };
  }
  return {
    lead: text.seat.lead[reason],
    square,
    arrow,
    detail: by ? text.seat.thanksTo({ who: by, power }) : heading,
  };
}

function whyOut(
  { piece, reason, power, others = [] }: OutEvent,
  names: string[],
  card: CardInPlay,
): string {
  if (reason !== "captured")
    return fill(text.seat.outBecause[reason], { names: list(names), count: names.length });
  const name = (power && card(power, others[0] ?? piece)?.name) ?? "";
  return others.length > 0
    ? text.seat.captured.by({ names: list(names), power: name })
    : text.seat.captured.byOwn({ power: name });
}

function wordStay({ reason, square, target }: StayEvent, names: string[]): Wording {
  const byChoice = reason === "stayed" || reason === "undo";
  const detail = byChoice
    ? undefined
    : text.seat.stopped[reason]({
        target: target ?? square,
        names: list(names),
        count: names.length,
        others: names.slice(0, -1).join(text.common.list.names),
        last: names[names.length - 1] ?? "",
      });
  return { lead: text.seat.lead.stay, square, detail };
}

function wordOnFloor(
  instruction: Instruction,
  names: string[],
  nameOf: NameOf,
  card: CardInPlay,
): Wording {
  switch (instruction.kind) {
    case "go":
      return wordGo(instruction, names, nameOf, card);
    case "stay":
      return wordStay(instruction, names);
    case "out":
      return { lead: whyOut(instruction, names, card), detail: text.seat.stepOff };
  }
}

/** Whether the people are the pieces. */
export const isOnFloor = ({ room }: RoomState) => (room.settings.played_on ?? "floor") === "floor";

/** What goes before the number of a square to start on, or to stay on. */
export function leadFor(what: "start" | "stay", { room }: RoomState): string {
  const { played_on: playedOn = "floor" } = room.settings;
  if (playedOn !== "floor") return text.seat.at[playedOn][what];
  return what === "start" ? text.phone.lobby.standOn : text.seat.lead.stay;
}

export function instructionParts(
  instruction: Instruction,
  nameOf: NameOf,
  card = stockCard,
  playedOn: PlayedOn = "floor",
): Wording {
  const names = instruction.others?.length ? instruction.others.map(nameOf) : [text.seat.someone];
  const wording = wordOnFloor(instruction, names, nameOf, card);
  if (playedOn === "floor") return wording;

  // Nobody walks, so the words are about the piece.
  const words = text.seat.at[playedOn];
  if (instruction.kind === "out") return { ...wording, detail: words.off };
  if (instruction.kind === "stay") return { ...wording, lead: words.stay };
  const { reason, others = [], by, power } = instruction;
  const cause =
    by !== undefined &&
    power &&
    text.seat.thanksTo({ who: nameOf(by), power: card(power, by)?.name ?? "" });
  const detail =
    others.length > 0 ? text.seat.over({ names: list(names) }) : cause || wording.detail;
  return { ...wording, lead: reason === "start" ? words.start : words.go, detail };
}

/** One sentence, addressed to the person: "Stay on 10: you and Sam both pointed at 15". */
export function wordInstruction(
  instruction: Instruction,
  nameOf: NameOf,
  card = stockCard,
  playedOn?: PlayedOn,
): string {
  const { lead, square, detail } = instructionParts(instruction, nameOf, card, playedOn);
  const head = square === undefined ? lead : `${lead} ${square}`;
  if (!detail) return head;
  return instruction.kind === "go" ? series([head, detail]) : labelled(head, detail);
}

/**
 * What a seat is to do, or was last told. An owed walk comes first. It borrows the words of the
 * latest instruction, as far as they hold for someone who may have missed those before.
 */
export function instructionOf({ walk, instruction }: OwnSeat): Instruction | undefined {
  if (!walk) return instruction;
  const { from, to } = walk;
  const piece = instruction?.piece ?? -1;
  if (to === 0) {
    if (instruction?.kind === "out") return instruction;
    return { kind: "out", piece, reason: "referee", square: from ?? 0 };
  }
  const plain: GoEvent = { kind: "go", piece, reason: "step", square: to };
  if (instruction?.kind === "out" || instruction?.square !== to) return plain;
  if (instruction.kind === "stay") return from === to ? instruction : plain;
  const { reason, from: start } = instruction;
  if (start === undefined || from === start || from === to) return instruction;
  return reason === "jump" || reason === "power" ? plain : { ...plain, reason };
}

/** The cards by which a seat's instruction calls powers. */
export function cardsFor({ position, room, step }: RoomState, own: OwnSeat): CardInPlay {
  const itsStep = step?.index === own.instructed_at ? step : null;
  return position ? cardsInPlay(position, room.settings.options, itsStep) : stockCard;
}

/** `instructionOf` in one sentence, or none. */
export function sayInstruction(state: RoomState, own: OwnSeat): string {
  const instruction = instructionOf(own);
  return instruction
    ? wordInstruction(
        instruction,
        namesOf(state.seats),
        cardsFor(state, own),
        state.room.settings.played_on,
      )
    : "";
}
