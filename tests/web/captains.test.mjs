import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "./source.mjs";

const { wordFrame } = await importSource("play/story/move-words.ts");
const { featsOf } = await importSource("shared/result.ts");

test("a round's moves on a real board can be made in the order given", () => {
  const go = (piece, from, square) => ({ kind: "go", reason: "step", piece, from, square });
  const events = [
    go(0, 3, 6),
    go(1, 6, 2),
    go(2, 2, 5),
    { kind: "stay", reason: "bounced", piece: 3, square: 5, target: 8 },
    { kind: "out", reason: "jumped", piece: 3, square: 5 },
  ];
  const frame = { step: { cause: "orders", events }, position: { squares: [6, 2, 5, 0] } };
  const players = events.map(() => ({ name: "", side: "red" }));
  const lines = wordFrame(frame, { players, options: {}, own: "red", real: true });
  assert.deepEqual(
    lines.map(({ sentence }) => sentence),
    [
      "Take your piece off 5.",
      "Move your piece to 5 (from 2).",
      "Move your piece to 2 (from 6).",
      "Move your piece to 6 (from 3).",
    ],
  );
});

test("against a captain the bots are one player, but not beside people", () => {
  const row = (name, side, jumps, more) => ({ name, side, jumps, tags: 0, bot: false, ...more });
  const players = [
    row("Kim", "red", 1, { captain: true }),
    row("Bot 1", "white", 2, { bot: true, piece: 2 }),
    row("Bot 2", "white", 3, { bot: true, piece: 3 }),
  ];
  const table = (rows) =>
    featsOf({ tally: [], players: rows }, []).map(({ name, jumps }) => `${name} ${jumps}`);
  assert.deepEqual(table(players), ["Computer 5", "Kim 1"]);
  assert.deepEqual(table([...players, row("Sam", "white", 0)]), [
    "Bot 2 3",
    "Bot 1 2",
    "Kim 1",
    "Sam 0",
  ]);
});
