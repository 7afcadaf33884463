// Words for what the server found in a PDN file.

import type { GameHeading, GameProblem } from "../generated/protocol";
import { fill, labelled } from "../shared/wording";

export function playersIn({ red, white }: GameHeading = {}): string | null {
  return red || white ? `${red || "?"} – ${white || "?"}` : null;
}

export function occasionIn({ event, date }: GameHeading = {}): string {
  return [event, date].filter(Boolean).join(" · ");
}

/** The game's number, its bad move if it has one, and the cause. */
export function wordProblem(problem: GameProblem): string {
  const { game, ply, move = "" } = problem;
  const where =
    ply === undefined ? text.replay.game({ game }) : text.replay.file.atMove({ game, ply, move });
  return labelled(where, wordCause(problem));
}

function wordCause({ cause, detail = "", reason, square = 0, side = "red" }: GameProblem): string {
  const why =
    reason && fill(text.replay.file.reason[reason], { square, side: text.common.side[side] });
  switch (cause) {
    case "other_game":
      return why
        ? text.replay.file.looksOther({ sign: why })
        : text.replay.file.cause.other_game({ name: detail });
    case "bad_position":
      return why
        ? text.replay.file.impossible({ fen: detail, why })
        : text.replay.file.cause.bad_position({ fen: detail });
    default:
      return text.replay.file.cause[cause];
  }
}

/** A game that has a problem opens up to its bad move, unless it cannot even begin. */
export const canBegin = (problem: GameProblem | undefined) => !problem || problem.ply !== undefined;
