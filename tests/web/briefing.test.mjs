import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "./source.mjs";

const { briefingOf, sayBriefing } = await importSource("shared/stage/briefing.ts");
const { whyNot } = await importSource("games/tag/why-not.ts");

const NAMES = ["Ada", "Ben", "Cleo", "Dev", "Elif", "Femi", "Gus", "Bot 1"];
const seats = NAMES.map((name, piece) => ({
  id: piece + 1,
  name,
  piece,
  side: piece % 2 ? "white" : "red",
  holder: name.startsWith("Bot") ? "bot" : "dashboard",
}));

function briefing(cause, events, position = {}) {
  const room = { settings: { options: {} } };
  const phase = { kind: "walk" };
  const step = { cause, events };
  return briefingOf({
    room,
    seats,
    step,
    phase,
    position: { squares: [], kings: [], ...position },
  });
}
const sentences = (lines) => lines.map(({ sentence }) => sentence);
const go = (piece, reason, from, square) => ({ kind: "go", piece, reason, from, square });

test("after a round, only those whose order failed or who need a square are named", () => {
  const events = [
    go(0, "jump", 10, 19),
    { kind: "stay", piece: 1, reason: "blocked", square: 15, target: 11, others: [4] },
    { kind: "stay", piece: 2, reason: "bounced", square: 5, target: 9, others: [3] },
    { kind: "stay", piece: 3, reason: "bounced", square: 13, target: 9, others: [2] },
    { kind: "stay", piece: 4, reason: "blocked", square: 11, target: 16, others: [5] },
    go(7, "step", 30, 26),
    { kind: "out", piece: 1, reason: "jumped", square: 15, others: [0] },
    { kind: "it", piece: 5, reason: "inherited" },
    go(6, "returned", undefined, 1),
  ];
  assert.deepEqual(sentences(briefing("orders", events)), [
    "Out: Ben.",
    "Bounced, so stay: Cleo and Dev.",
    "Blocked, so stay: Elif.",
    "Gus is back, on 1!",
    "Cone: 30 to 26.",
    "Femi is nearest, and is It now!",
    "Everyone else: go where you pointed.",
  ]);
});

test("whoever is out and comes back in one step is told both", () => {
  const out = { kind: "out", piece: 1, reason: "jumped", square: 15, others: [0] };
  assert.deepEqual(sentences(briefing("move", [out, go(1, "returned", undefined, 32)])), [
    "Out: Ben.",
    "Ben is back, on 32!",
  ]);
});

test("an undo that moves many sends them to the board, and one that moves few tells them", () => {
  const all = NAMES.map((_, piece) => go(piece, "undo", piece + 5, piece + 1));
  const [cause, toAll] = [
    "The referee takes back a step.",
    "Everyone: stand where the board shows your name.",
  ];
  assert.equal(sayBriefing(briefing("undo", all)), `${cause} ${toAll}`);
  assert.deepEqual(sentences(briefing("undo", all.slice(0, 1))), [
    cause,
    "Ada goes back to 1.",
    toAll,
  ]);
});

test("a game that runs out of time is decided as one that the referee stops", () => {
  const result = { winner: "red", reason: "time_up" };
  assert.equal(
    sayBriefing(briefing("end", [], { result, it: 1 })),
    "Red wins! Time is up. White had It, and so could not win.",
  );
  assert.equal(
    sayBriefing(briefing("end", [], { result, points: { red: 2, white: 1 } })),
    "Red wins! Time is up. The points decide.",
  );
});

test("It's side is told why it may not go back, or jump the last opponent", () => {
  const position = { size: 8, squares: [10, 15, 1], kings: [0], it: 2 };
  const why = (to) => whyNot(0, to, position, seats);
  assert.equal(why(6), "The side that is It only goes forward.");
  assert.equal(why(19), "The side that is It may not jump the last opponent.");
  assert.equal(why(17), "There is no opponent there that it may jump.");
});
