// Words for what the server found in a PDN file.

import type { GameHeading, GameProblem } from "../generated/protocol";
import { text as common } from "../text/common";
import { text as replay } from "../text/replay";

const text = replay.file;

export function playersIn({ red, white }: GameHeading = {}): string | null {
  return red || white ? `${red || "?"} – ${white || "?"}` : null;
}

export function occasionIn({ event, date }: GameHeading = {}): string {
  return [event, date].filter(Boolean).join(" · ");
}

/** The game's number, its bad move if it has one, and the cause. */
export function wordProblem(problem: GameProblem): string {
  const { game, ply, move = "" } = problem;
  const where = ply === undefined ? replay.game(game) : text.atMove(game, ply, move);
  return `${where}: ${wordCause(problem)}`;
}

function wordCause({ cause, detail = "", reason, square = 0, side = "red" }: GameProblem): string {
  const why = reason && text.reason[reason](square, common.side[side]);
  switch (cause) {
    case "other_game":
      return why ? text.looksOther(why) : text.cause.other_game(detail);
    case "bad_position":
      return why ? text.impossible(detail, why) : text.cause.bad_position(detail);
    default:
      return text.cause[cause];
  }
}

/** A game that has a problem opens up to its bad move, unless it cannot even begin. */
export const canBegin = (problem: GameProblem | undefined) => !problem || problem.ply !== undefined;
