import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "./source.mjs";

const { standingSteps } = await importSource("shared/frames.ts");
const { commandBetween, corrected } = await importSource("referee/amend/correction.ts");
const { quoted } = await importSource("referee/quoted.ts");
const { errandsOf } = await importSource("referee/live/errands.ts");

test("steps that were undone, and those that cannot be, are not offered for undoing", () => {
  const history = [
    ["start", 0],
    ["first move", 1],
    ["second move", 2],
    ["third move", 3],
    ["undo", 1],
    ["rename", 1],
    ["another second move", 2],
  ].map(([name, undoable]) => ({ name, position: { undoable } }));

  assert.deepEqual(
    standingSteps(history).map(({ name }) => name),
    ["start", "first move", "another second move"],
  );
});

const position = { squares: [1, 2, 0, 32], kings: [3], it: 0 };

test("a correction names only the pieces that changed", () => {
  const draft = corrected(position, { squares: { 2: 9 }, kings: { 3: false }, it: 2 });
  assert.deepEqual(commandBetween(position, draft), {
    type: "correct",
    pieces: [
      { piece: 2, square: 9, king: false },
      { piece: 3, square: 32, king: false },
    ],
    it: 2,
  });
});

test("a correction that was edited back to the position is no correction", () => {
  const draft = corrected(position, { squares: { 1: 2 }, kings: { 3: true }, it: 0 });
  assert.equal(commandBetween(position, draft), null);
});

test("handing the turn over is a correction, unless someone becomes It", () => {
  const turns = { squares: [1, 32], kings: [], turn: "red" };
  const commandFor = (change) =>
    commandBetween(turns, corrected(turns, { squares: {}, kings: {}, ...change }));
  assert.equal(commandFor({ turn: "white" }).turn, "white");
  assert.equal(commandFor({ turn: "red" }), null);
  assert.deepEqual(commandFor({ turn: "white", it: 1 }), { type: "correct", pieces: [], it: 1 });
});

test("commands that are not harmless to repeat quote what the screen showed", () => {
  const state = {
    room: { pause_id: 4 },
    step: { index: 7 },
    phase: { kind: "orders", prompt: 99, total_ms: 15_000 },
  };
  const quotes = {
    undo: { step: 7 },
    correct: { step: 7 },
    end_game: { step: 7 },
    resume: { pause_id: 4 },
    add_time: { total_ms: 15_000 },
    skip: { prompt: 99, phase: "orders" },
    balance: {},
  };
  for (const [type, quote] of Object.entries(quotes)) {
    assert.deepEqual(quoted({ type }, state), { type, ...quote });
  }
});

const seats = [
  { name: "Kim", holder: "phone" },
  { name: "Ida", holder: "dashboard" },
  { name: "Pip", holder: "bot" },
  { name: "Dot", holder: "bot" },
].map((seat, piece) => ({ ...seat, piece, id: piece + 1 }));
const [KIM, IDA, PIP, DOT] = [1, 2, 3, 4];

function readOut(walks, instruction) {
  const you = [{ seat: IDA, instruction, fresh: true }];
  const state = { room: { settings: { options: {} } }, phase: { kind: "walk" }, seats, you };
  const errands = errandsOf({ ...state, presence: { walks } });
  return errands.map(({ seat, sentence }) => `${seat.name}: ${sentence}`);
}

test("the list holds every owed walk, and starts with whoever is out", () => {
  const walks = [
    { seat: KIM, from: 1, to: 5 },
    { seat: PIP, from: 30, to: 26 },
    { seat: DOT, from: 31, to: 0 },
  ];
  assert.deepEqual(readOut(walks), [
    "Dot: Take the cone off 31",
    "Kim: Go to 5",
    "Pip: Move the cone from 30 to 26",
  ]);
});

test("the list has the cone of a bot that has gone, and sends off nobody who may not be on", () => {
  const presence = { walks: [{ seat: KIM, to: 0 }], stray_cones: [{ seat: 9, from: 29, to: 0 }] };
  const errands = errandsOf({ room: { settings: {} }, phase: null, seats, you: [], presence });
  assert.deepEqual(
    errands.map(({ sentence }) => sentence),
    ["Take the cone off 29", "Wait beside the board"],
  );
});

test("someone without a phone is also told to stay, but never in place of an owed walk", () => {
  const stay = { kind: "stay", reason: "stayed", square: 6 };
  assert.deepEqual(readOut([], stay), ["Ida: Stay on 6"]);
  assert.deepEqual(readOut([{ seat: IDA, from: 2, to: 6 }], stay), ["Ida: Go to 6"]);
});
