import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "./source.mjs";

const { toPdn } = await importSource("games/classic/pdn.ts");

const players = ["red", "white", "white"].map((side) => ({ name: "Kim", side, bot: false }));

/** Each entry is a step's cause, its move if it has one, and what differs in the position after. */
function replayOf(...entries) {
  const start = { number: 1, size: 8, squares: [9, 18, 27], kings: [2], turn: "white" };
  const frames = entries.map(([cause, go, position], index) => ({
    step: { index, cause, events: go ? [{ kind: "go", ...go }] : [] },
    position: { ...start, undoable: index, ...position },
    players,
  }));
  return { game: "classic", options: {}, frames };
}

const step = (from, square) => ({ reason: "step", from, square });

test("a game from a position has its FEN, every landing of a jump, and Red's win as 1-0", () => {
  const replay = replayOf(
    ["start"],
    ["move", step(18, 14)],
    ["move", { reason: "jump", from: 9, via: [18], square: 27 }, { result: { winner: "red" } }],
  );
  assert.equal(
    toPdn(replay),
    [
      '[Event "Living Board"]',
      '[Round "1"]',
      '[Black "Red"]',
      '[White "White"]',
      '[Result "1-0"]',
      '[GameType "21"]',
      '[FEN "W:W18,K27:B9"]',
      "",
      "1... 18-14 2. 9x18x27 1-0",
      "",
    ].join("\n"),
  );
});

const movesIn = (pdn) => pdn.split("\n").filter((line) => /^\d/.test(line));

test("undone moves are left out, and a game that is not over ends in a star", () => {
  const replay = replayOf(
    ["start"],
    ["move", step(18, 14)],
    ["undo", null, { undoable: 0 }],
    ["move", step(18, 15), { undoable: 1 }],
  );
  assert.deepEqual(movesIn(toPdn(replay)), ["1... 18-15 *"]);
});

test("a correction begins a new game from the corrected position", () => {
  const replay = replayOf(
    ["start"],
    ["move", step(18, 15)],
    ["correction", null, { squares: [1, 15, 0], turn: "red" }],
    ["move", step(1, 5)],
  );
  const pdn = toPdn(replay);
  assert.deepEqual(movesIn(pdn), ["1... 18-15 *", "1. 1-5 *"]);
  assert.match(pdn, /\[FEN "B:W15:B1"\]\n\n1\. 1-5/);
});

test("a larger board and free jumps are declared, so that no reader takes them for mistakes", () => {
  const replay = { ...replayOf(["start", null, { size: 10 }]), options: { forced_capture: false } };
  assert.match(toPdn(replay), /\[GameType "21,B,10,10,N1,0"\]\n\[ForcedCapture "off"\]\n\[FEN /);
});
