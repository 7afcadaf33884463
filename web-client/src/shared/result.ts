// Who won, why, and who did what. Each sentence is true for whichever side reads it.

import type {
  GameResult,
  Options,
  Position,
  PublicView,
  SeatId,
  SeatView,
  Side,
} from "../generated/protocol";
import { armyName } from "./armies";
import { type Player, type Players, peopleOf, withComputer } from "./board/pieces";
import { isolate } from "./isolate";
import { series } from "./wording";

export function wordWinner(winner: GameResult["winner"], options: Options): string {
  if (winner === "draw") return text.commentary.winner.draw;
  const army = armyName(winner, options);
  return army === text.common.side[winner]
    ? text.commentary.winner[winner]
    : text.commentary.victory({ army });
}

/** A side's points with its bonus, in a game that has points. */
export function pointsOf(side: Side, { points, bonus }: Position): number | undefined {
  return points && points[side] + (bonus?.side === side ? bonus.points : 0);
}

/** Why the game ended as it did. Empty while it goes on. */
export function wordEnding(position: Position, options: Options): string {
  if (!position.result) return "";
  const { winner, reason } = position.result;
  const loser = armyName(winner === "red" ? "white" : "red", options);
  switch (reason) {
    case "none_left":
    case "one_left":
    case "no_move":
    case "fewer_losses":
    case "resigned":
      return winner === "draw"
        ? text.commentary.bothGone
        : text.commentary.defeat[reason]({ loser });
    case "round_limit":
    case "referee":
    case "time_up":
    case "too_long":
      return `${text.commentary.ending[reason]} ${wordDecider(position, loser, options)}`.trim();
    default:
      return text.commentary.ending[reason];
  }
}

/** What settled a game that was cut short. Games of 0.1.0 counted a bonus without telling it. */
function wordDecider({ result, points, bonus, it }: Position, loser: string, options: Options) {
  if (bonus)
    return text.commentary.bonus({ side: armyName(bonus.side, options), points: bonus.points });
  if (it === undefined) return points ? text.commentary.byPoints : "";
  if (points) return text.commentary.bonusUntold;
  return result?.winner === "draw" ? "" : text.commentary.wasIt({ loser });
}

/** "Kim (3), Sam (2)": who guessed right most often. Empty if nobody did. */
export function wordGuessers({ room, seats }: PublicView): string {
  return series(
    (room.guessers ?? []).map(({ seat, right }) => {
      const name = seats.find(({ id }) => id === seat)?.name;
      return name && `${isolate(name)}\u00a0(${right})`;
    }),
  );
}

/** A figure of a result that is worth showing, and what it is called. */
export interface Count {
  of: "tags" | "jumps";
  label: string;
}

/** What one person did in a game. */
export interface Feats extends Player {
  seat?: SeatId;
  /** The piece that they had at the end. */
  piece?: number;
  tags: number;
  jumps: number;
}

/** One row for the computer, whose bots have one each. */
function summed(rows: Feats[]): Feats[] {
  const sums: Feats[] = [];
  for (const row of rows) {
    const sum =
      row.captain && sums.find(({ name, side }) => name === row.name && side === row.side);
    if (sum) {
      sum.tags += row.tags;
      sum.jumps += row.jumps;
    } else {
      sums.push({ ...row, piece: row.captain ? undefined : row.piece });
    }
  }
  return sums;
}

/** Everyone who played, the busiest first. Games of 0.1.0 counted by piece, and need `players`. */
export function featsOf(
  result: GameResult,
  players: Players,
  seats: readonly SeatView[] = [],
): Feats[] {
  const byPiece = result.tally.flatMap((deeds, piece) => {
    const player = players[piece];
    return player ? [{ ...player, ...deeds, piece }] : [];
  });
  const feats = summed(withComputer<Feats>(peopleOf(result, seats) ?? byPiece));
  const deeds = ({ tags, jumps }: Feats) => tags + jumps;
  return [...feats].sort((a, b) => deeds(b) - deeds(a) || feats.indexOf(a) - feats.indexOf(b));
}
