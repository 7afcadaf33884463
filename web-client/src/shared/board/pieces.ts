import type {
  GameResult,
  Options,
  Position,
  PublicView,
  SeatView,
  Side,
  Square,
} from "../../generated/protocol";
import { type Card, cardOf } from "../cards";

/** Whoever plays a piece. */
export interface Player {
  name: string;
  side: Side;
  bot: boolean;
  /** Plays many pieces, and stands on none. */
  captain?: boolean;
}

/** The players of one game, by piece. */
export type Players = readonly (Player | undefined)[];

export interface BoardPiece extends Player {
  /** A piece glides to its next square as long as it keeps its id. */
  id: number;
  square: Square;
  king?: boolean;
  it?: boolean;
  power?: Card;
  /** Kept from acting by an enemy's power. */
  held?: boolean;
  hand?: boolean;
  ready?: boolean;
  /** Drawn faintly: its phone is away. */
  faded?: boolean;
  /** Set and animated by the reveal. */
  motion?: { kind: "bounce" | "jump" | "out" | "in" | "power"; toward?: Square };
}

function playerOf(seat: SeatView): Player {
  return { name: seat.name, side: seat.side, bot: seat.holder === "bot" };
}

/** Everyone who played a finished game, by the names that those still in the room have now. */
export function peopleOf(result: GameResult | undefined, seats: readonly SeatView[]) {
  return result?.players?.map((person) => ({
    ...person,
    name: seats.find(({ id }) => id === person.seat)?.name ?? person.name,
  }));
}

/** With a finished game's `position`, those who ended it, whoever has come or gone since. */
export function playersOf(seats: readonly SeatView[], position?: Position | null): Players {
  const ended = peopleOf(position?.result, seats) ?? [];
  const players: Player[] = [];
  for (const seat of seats) {
    if (seat.piece === null) continue;
    const captain =
      ended.find(({ captain, side }) => captain && side === seat.side) ??
      seats.find(({ id, captain }) => captain && id === seat.led_by);
    players[seat.piece] = captain
      ? { name: captain.name, side: seat.side, bot: false, captain: true }
      : playerOf(seat);
  }
  for (const { piece, name, side, bot } of ended) {
    if (piece !== undefined) players[piece] = { name, side, bot };
  }
  return withComputer(players);
}

/** In a game of captains with no people on the board, the other side's bots are one player too. */
export function withComputer<One extends Player>(players: readonly One[]): One[] {
  const isOfCaptains =
    players.some(({ captain }) => captain) && players.every(({ bot, captain }) => bot || captain);
  const computer = { name: text.common.computer, bot: false, captain: true };
  return players.map((one) => (isOfCaptains && one.bot ? { ...one, ...computer } : one));
}

/** What a sentence calls a player's piece. */
export const pieceName = ({ name, captain }: Player): string =>
  captain ? text.common.pieceOf({ name }) : name;

/** Everyone on their starting square. The ids are seat ids. */
export function lobbyPieces(seats: readonly SeatView[]): BoardPiece[] {
  return seats.flatMap((seat) =>
    seat.start === null ? [] : [{ ...playerOf(seat), id: seat.id, square: seat.start }],
  );
}

/** Absent for a piece that has no power, or whose power is still secret. */
export function powerOf(piece: number, { powers }: Position, options: Options): Card | undefined {
  const power = powers?.[piece];
  return power ? cardOf(power, options) : undefined;
}

/** From square 1 on. Empty unless the powers belong to the squares. */
export function squarePowersOf(position: Position | null, options: Options): (Card | undefined)[] {
  return (position?.square_powers ?? []).map((id) => (id ? cardOf(id, options) : undefined));
}

/** The pieces that are in play. The ids are piece ids. `options` name the referee's own powers. */
export function positionPieces(
  position: Position,
  players: Players,
  options: Options = {},
): BoardPiece[] {
  return position.squares.flatMap((square, id) => {
    const player = players[id];
    if (square === 0 || !player) {
      return [];
    }
    return {
      ...player,
      name: player.captain ? "" : player.name,
      id,
      square,
      king: position.kings.includes(id),
      it: position.it === id,
      power: powerOf(id, position, options),
      held: position.held?.some(({ piece }) => piece === id),
    };
  });
}

/** The same for a room's game. There are none in the lobby. */
export const piecesIn = ({ position, seats, room }: PublicView): BoardPiece[] =>
  position ? positionPieces(position, playersOf(seats), room.settings.options) : [];
