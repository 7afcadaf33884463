import assert from "node:assert/strict";
import { test } from "node:test";
import { after, KIM, LEE, players, SE, ZOE } from "./sample-replay.mjs";
import { importSource } from "./source.mjs";

const { commentary } = await importSource("shared/commentary.ts");
const { featsOf, pointsOf, wordEnding } = await importSource("shared/result.ts");
const { playersOf } = await importSource("shared/board/pieces.ts");
const { withLatest } = await importSource("watch/news.ts");

const tally = players.map(() => ({ tags: 0, jumps: 0 }));
const ended = (winner, reason, more) => ({ ...after, result: { winner, reason, tally }, ...more });

function told(events, position = after, options = {}) {
  const step = { index: 1, cause: "move", events };
  return commentary(step, position, players, options).map(({ sentence }) => sentence);
}

test("an ending names the side that lost, so that it is true for whoever reads it", () => {
  for (const reason of ["none_left", "one_left", "no_move", "fewer_losses", "round_limit"]) {
    assert.match(wordEnding(ended("white", reason), {}), /\bRed\b/, reason);
    assert.match(wordEnding(ended("red", reason), { theme: "trolls_fairies" }), /Fairies/, reason);
  }
  assert.match(wordEnding(ended("draw", "none_left"), {}), /^Both sides/);
});

test("the points for not being It are counted, and the ending tells of them", () => {
  const points = { red: 5, white: 6 };
  const position = ended("red", "round_limit", { points, bonus: { side: "red", points: 2 } });
  assert.deepEqual([pointsOf("red", position), pointsOf("white", position)], [7, 6]);
  assert.match(wordEnding(position, {}), /Red got 2 more points for not being It/);
  assert.match(wordEnding(ended("red", "round_limit", { points }), {}), /not It got more points/);
});

test("deeds stay with the person who did them, and old games still count by piece", () => {
  const person = (seat, name, more) => ({ seat, name, side: "red", bot: false, tags: 0, ...more });
  const result = {
    tally: [{ tags: 0, jumps: 3 }],
    players: [person(9, "Substitute", { piece: 0, jumps: 1 }), person(1, "Starter", { jumps: 2 })],
  };
  const jumps = (of) => featsOf(of, players).map(({ name, jumps }) => [name, jumps]);
  assert.deepEqual(jumps(result), [
    ["Starter", 2],
    ["Substitute", 1],
  ]);
  assert.deepEqual(jumps({ tally: result.tally }), [["Kim", 3]]);
  const seats = [{ id: 24, name: "Bot 24", side: "red", holder: "bot", piece: 0 }];
  assert.equal(playersOf(seats, { result })[0].name, "Substitute");
  assert.equal(featsOf(result, players, [{ id: 1, name: "Brave Otter" }])[0].name, "Brave Otter");
});

test("a game that is over gives nobody a move", () => {
  const position = ended("draw", "referee", { coin: "red", it: undefined });
  assert.doesNotMatch(told([], position).join(" "), /coin/);
});

test("whoever gives their place to a friend is not told to walk on", () => {
  const power = "reincarnate";
  const events = [
    { kind: "power", piece: KIM, reason: "used", power },
    { kind: "go", piece: KIM, reason: "power", from: 1, square: 5, power },
    { kind: "out", piece: KIM, reason: "traded", square: 5, others: [LEE], power },
    { kind: "go", piece: LEE, reason: "returned", square: 5, power, by: KIM },
  ];
  assert.deepEqual(told(events), [
    "Kim uses Reincarnate!",
    "Kim leaves the board, so that Lee can return.",
    "Lee is back, on 5!",
  ]);
});

test("a capture is told before what it costs the captor", () => {
  const poisoned = [
    { kind: "go", piece: LEE, reason: "jump", from: 15, square: 24, others: [SE] },
    { kind: "out", piece: LEE, reason: "captured", square: 24, others: [SE], power: "poison" },
    { kind: "out", piece: SE, reason: "jumped", square: 19, others: [LEE] },
  ];
  assert.deepEqual(told(poisoned), ["Sé is out, jumped by Lee!", "Sé's Poison takes Lee out too!"]);
  const bombed = [
    { kind: "power", piece: LEE, reason: "used", power: "bomb" },
    { kind: "out", piece: LEE, reason: "captured", square: 15, power: "bomb" },
    { kind: "out", piece: SE, reason: "captured", square: 19, others: [LEE], power: "bomb" },
  ];
  assert.deepEqual(told(bombed).slice(1), [
    "Sé is out, taken by Lee's Bomb!",
    "Lee's Bomb takes Lee out too!",
  ]);
});

test("a power is called by the card that its owner wears, or stood on", () => {
  const options = { own_powers: [{ id: "own_1", name: "Comet", sentence: "", parts: ["wizard"] }] };
  const sent = [
    { kind: "power", piece: SE, reason: "used", power: "wizard" },
    { kind: "go", piece: ZOE, reason: "power", from: 32, square: 20, power: "wizard", by: SE },
  ];
  const wearing = (power) => ({ ...after, powers: [null, null, null, null, power, null] });
  assert.deepEqual(told(sent, wearing("own_1"), options), [
    "Sé uses Comet!",
    "Sé's Comet sends Zoe to 20.",
  ]);
  assert.equal(told(sent, wearing("doppelganger"), options)[0], "Sé uses Wizard!");

  const scouted = [
    { kind: "power", piece: KIM, reason: "used", power: "scout" },
    { kind: "go", piece: KIM, reason: "power", from: 2, square: 1, power: "scout" },
  ];
  const onSquares = { ...after, square_powers: ["scout", "ranger"] };
  assert.equal(told(scouted, onSquares)[0], "Kim uses Ranger!");
});

test("what the referee takes back leaves the big screen's news", () => {
  const seats = players.map((player, piece) => ({ ...player, id: piece, piece, holder: "phone" }));
  const pick = (piece, power) => [{ kind: "power", piece, reason: "picked", power }];
  const steps = [
    [{ index: 1, cause: "pick", events: pick(KIM, "scout") }, 1],
    [{ index: 2, cause: "pick", events: pick(SE, "rook") }, 2],
    [{ index: 3, cause: "undo", events: [] }, 1],
  ];
  const room = { settings: { options: {} } };
  const news = steps.reduce(
    (soFar, [step, undoable]) =>
      withLatest(soFar, { room, seats, step, position: { ...after, undoable } }),
    [],
  );
  assert.deepEqual(
    news.map(({ remarks }) => remarks[0].sentence),
    ["The referee takes back a step.", "Kim picks Scout."],
  );
});
