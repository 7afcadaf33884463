import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "./source.mjs";

const { sayInstruction, wordInstruction } = await importSource("shared/seat/instruction.ts");
const { nextKeys } = await importSource("shared/seat/keys.ts");
const { namesOf } = await importSource("shared/seat/names.ts");

const [KIM, SAM, LEE, NOOR] = [0, 1, 2, 3];
const nameOf = namesOf(["Kim", "Sam", "Lee", "نور"].map((name, piece) => ({ name, piece })));

const go = (reason, square, more) => ({ kind: "go", reason, square, ...more });
const stay = (reason, ...others) => ({ kind: "stay", reason, square: 10, target: 15, others });
const out = (reason, ...others) => ({ kind: "out", reason, square: 10, others });

for (const [sentence, instruction] of [
  ["Go to 15, forward-left", go("step", 15, { direction: "forward_left" })],
  ["Walk around Lee to 24", go("jump", 24, { others: [LEE], direction: "forward_left" })],
  [
    "Walk around Lee and Sam to 26, by way of 19",
    go("jump", 26, { others: [LEE, SAM], via: [19] }),
  ],
  ["Walk around \u2068نور\u2069 to 24", go("jump", 24, { others: [NOOR] })],
  ["Walk back to 10", go("undo", 10)],
  ["You are back in: go to 1", go("returned", 1)],
  [
    "You are back in: go to 8, thanks to Sam's Reincarnate",
    go("returned", 8, { power: "reincarnate", by: SAM }),
  ],
  ["Lee's Wizard sends you to 26", go("power", 26, { power: "wizard", by: LEE })],
  ["Your Scout takes you to 18, by way of 14", go("power", 18, { power: "scout", via: [14] })],
  [
    "Walk around Lee and back to 10, by way of 19",
    go("power", 10, { power: "shooter", from: 10, via: [19], others: [LEE] }),
  ],
  ["Far row! Walk back to 5", go("placed_back", 5)],
  ["Lee's Poison got you: step off the board", { ...out("captured", LEE), power: "poison" }],
  ["Your Bomb went off: step off the board", { ...out("captured"), power: "bomb" }],
  ["You gave your place to Sam: step off the board", out("traded", SAM)],
  ["Stay on 10", stay("stayed")],
  ["Stay on 10: you and Sam both pointed at 15", stay("bounced", SAM)],
  ["Stay on 10: you, Sam and Lee all pointed at 15", stay("bounced", SAM, LEE)],
  ["Stay on 10: you and Lee pointed at each other", stay("head_on", LEE)],
  ["Stay on 10: Lee is still on 15", stay("blocked", LEE)],
  ["Kim jumped you: step off the board", out("jumped", KIM)],
  ["Your fuse ran out: step off the board", out("fuse")],
]) {
  test(`an instruction reads "${sentence}"`, () => {
    assert.equal(wordInstruction(instruction, nameOf), sentence);
  });
}

function keysAfter(choices, taps, home, facing) {
  return nextKeys(choices, taps, home, { size: 8, facing }).map(
    ({ square, direction, completes }) => [square, direction, completes?.id],
  );
}

test("left and right are those of someone who faces their far row", () => {
  const steps = (...squares) => squares.map((square, id) => ({ id, kind: "step", path: [square] }));
  assert.deepEqual(keysAfter(steps(15, 14, 7), [], 10, "red"), [
    [15, "forward_left", 0],
    [14, "forward_right", 1],
    [7, "back_left", 2],
  ]);
  assert.deepEqual(keysAfter(steps(18, 19), [], 23, "white"), [
    [18, "forward_left", 0],
    [19, "forward_right", 1],
  ]);
});

test("jumps that begin alike share a key, and part at the next tap", () => {
  const choices = [
    { id: 0, kind: "jump", path: [19, 26] },
    { id: 1, kind: "jump", path: [19, 28] },
    { id: 2, kind: "jump", path: [17] },
    { id: 3, kind: "pass", path: [] },
  ];
  assert.deepEqual(keysAfter(choices, [], 10, "red"), [
    [19, "forward_left", undefined],
    [17, "forward_right", 2],
  ]);
  assert.deepEqual(keysAfter(choices, [19], 10, "red"), [
    [26, "forward_right", 0],
    [28, "forward_left", 1],
  ]);
});

const COMET = { id: "own_1", name: "Comet", sentence: "", parts: ["scout"] };
const STATE = {
  seats: [],
  step: null,
  room: { settings: { options: { own_powers: [COMET] } } },
  position: { squares: [18], powers: [COMET.id] },
};

test("an instruction calls an own power by its name", () => {
  const instruction = go("power", 18, { piece: KIM, power: "scout" });
  assert.equal(sayInstruction(STATE, { instruction }), "Your Comet takes you to 18");
});

const STEP = go("step", 18, { from: 15, direction: "forward_right" });
for (const [what, sentence, walk, instruction] of [
  ["the latest step", "Go to 18, forward-right", { from: 15, to: 18 }, STEP],
  ["two steps", "Go to 18", { from: 10, to: 18 }, STEP],
  ["a step before a stay", "Go to 10", { from: 6, to: 10 }, stay("stayed")],
  ["a first placing", "Go to 3", { to: 3 }, undefined],
]) {
  test(`whoever missed ${what} reads "${sentence}"`, () => {
    assert.equal(sayInstruction(STATE, { walk, instruction }), sentence);
  });
}
