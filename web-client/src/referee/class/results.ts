import { unparse } from "papaparse";
import type { Game } from "../../generated/games/list";
import type { GameResult, Replay, Side } from "../../generated/protocol";
import { armyNames } from "../../shared/armies";
import { withPlayers } from "../../shared/frames";

/** What a spreadsheet would take for a formula, a number, a date, a truth value or an error. */
const NOT_TEXT = /^[=+\-@\t\r＝＋－＠]|^#\D|^(?!#).*\d|^(true|false)$/i;
/** Without it, Excel reads the accents wrong. */
const BYTE_ORDER_MARK = "\ufeff";

function outcomeOf(side: Side, { winner }: GameResult): string {
  if (winner === "draw") return text.setup.results.outcomes.drawn;
  return text.setup.results.outcomes[winner === side ? "won" : "lost"];
}

function rowsOf(replay: Replay): (string | number)[][] {
  const { position, players } = withPlayers(replay).pop() ?? {};
  const result = position?.result;
  if (!position || !players || !result) return [];
  // A game of 0.1.0 has only each piece's deeds.
  const credited =
    result.players ?? players.map((player, piece) => ({ ...player, ...result.tally[piece] }));
  const armies = armyNames(replay.options);
  return credited
    .filter(({ bot }) => !bot)
    .map(({ name, side, tags = 0, jumps = 0 }) => [
      position.number,
      text.games[replay.game as Game]?.name ?? replay.game,
      name,
      armies[side],
      outcomeOf(side, result),
      tags,
      jumps,
    ]);
}

/** A row for each person in each finished game. */
export function resultsCsv(replays: Replay[]): string {
  const { number, game, name, side, result, tags, jumps } = text.setup.results.columns;
  const rows = [[number, game, name, side, result, tags, jumps], ...replays.flatMap(rowsOf)];
  return `${BYTE_ORDER_MARK}${unparse(rows, { escapeFormulae: NOT_TEXT })}\r\n`;
}
