// Walks the phone's own tap logic over the Enchanted Checkers cases, and over crowded positions.
// Then plays a turn with thousands of ways to go on a server.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { importSource } from "../web/source.mjs";
import { adjudicate, piecesOf, squaresByPiece } from "./adjudicate.mjs";
import { crowdedPositions, LONGEST_WAY, startCrowdedTurn } from "./crowded-positions.mjs";
import { endsOfTurn, spell } from "./end-of-turn.mjs";
import { serverTest } from "./support.mjs";

const { litSquares, readTaps } = await importSource("shared/taps/taps.ts");
const { STOCK_POWERS } = await importSource("games/enchanted/cards/cards.ts");
const { wordHint, wordVariant } = await importSource("games/enchanted/questions/tap-words.ts");

const CASES = readFileSync(new URL("../cli/enchanted_cases.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

const nameOf = (piece) => `Piece ${piece}`;

/** Taps every lit square in turn, and returns all that can be confirmed, with the taps. */
function explore(choices, squares, taps = []) {
  const reading = readTaps(choices, taps);
  const lit = litSquares(reading);
  const { complete } = reading;
  assert.ok(lit.length + complete.length > 0, `${taps} is a dead end`);

  const buttons = complete.map((choice) => wordVariant(choice, squares, nameOf));
  assert.equal(new Set(buttons).size, buttons.length, `${taps} ends in ${buttons}`);
  if (lit.length > 0) {
    assert.match(wordHint(reading, squares, nameOf), /^(Tap|Done\? Or tap) (?!.*(undefined|-1))\w/);
  }
  for (let square = 1; square <= 50; square++) {
    const { next, complete } = readTaps(choices, [...taps, square]);
    assert.equal(next.length + complete.length > 0, lit.includes(square), `${taps} then ${square}`);
  }
  return [
    ...complete.map((choice) => ({ taps, choice })),
    ...lit.flatMap((square) => explore(choices, squares, [...taps, square])),
  ];
}

function orderings(groups) {
  if (groups.length === 0) {
    return [[]];
  }
  return groups.flatMap((first) =>
    orderings(groups.filter((group) => group !== first)).map((rest) => [...first, ...rest]),
  );
}

/** Each "TAPS -> ID" of a choice, straight from the protocol's definition of `path` and `any_order`. */
function spellings({ id, path, any_order: { from, size } = { from: path.length, size: 1 } }) {
  const groups = Array.from({ length: (path.length - from) / size }, (_, index) =>
    path.slice(from + index * size, from + (index + 1) * size),
  );
  return orderings(groups).map((rest) => `${[...path.slice(0, from), ...rest]} -> ${id}`);
}

/** The positions that the previews of all that can be tapped lead to, each spelled once. */
function tappedPositions({ position }, actions) {
  const positions = new Set();
  for (const { choices } of actions) {
    const reached = explore(choices, squaresByPiece(position));
    assert.deepEqual(
      reached.map(({ taps, choice }) => `${taps} -> ${choice.id}`).sort(),
      choices.flatMap(spellings).sort(),
    );
    for (const { choice } of reached) {
      for (const end of endsOfTurn(piecesOf(position), position.turn, choice.moves)) {
        positions.add(spell(end));
      }
    }
  }
  return [...positions].sort();
}

const spellAll = (successors) => successors.map((position) => spell(piecesOf(position))).sort();

for (const { name, request, answer } of CASES) {
  test(`taps reach exactly the successors: ${name}`, () => {
    const [{ actions }] = adjudicate([request]);
    assert.deepEqual(tappedPositions(request, actions), spellAll(answer.successors));
  });
}

for (const [index, power] of STOCK_POWERS.entries()) {
  test(`taps reach exactly the successors on crowded boards with a ${power}`, () => {
    const requests = crowdedPositions({ seed: index + 1, count: 12, power, others: STOCK_POWERS });
    const answers = adjudicate(requests);
    assert.ok(answers.some(({ successors }) => successors.length > 0));
    answers.forEach(({ actions, successors }, number) => {
      const request = requests[number];
      assert.deepEqual(
        { request, reached: tappedPositions(request, actions) },
        { request, reached: spellAll(successors) },
      );
    });
  });
}

/** Kim has the floor, with thousands of ways to go, on a client with these `features`. */
async function crowdedTurn(field, features) {
  const room = await field.createRoom();
  const referee = await room.referee();
  const kim = await room.connect({ role: "player", features });
  await kim.send("join", { name: "Kim", side: "red" });
  await startCrowdedTurn(referee);
  const { prompt } = await kim.untilPhase("floor");
  return { room, referee, kim, question: { seat: kim.seat, prompt } };
}

const longestMessage = ({ messages }) =>
  Math.max(...messages.map((message) => JSON.stringify(message).length));

const enemiesLeft = ({ state: { seats, position } }) =>
  seats.filter(({ side, piece }) => side === "white" && position.squares[piece] > 0).length;

serverTest("a turn with thousands of ways is played a tap at a time", [], async (field) => {
  const { referee, kim, question } = await crowdedTurn(field, ["taps"]);
  let list = { ...kim.own(), after: [] };
  assert.equal(list.choices.length, 4);
  for (const [count, square] of LONGEST_WAY.entries()) {
    assert.ok(litSquares(readTaps(list.choices, LONGEST_WAY.slice(0, count))).includes(square));
    if (list.more_choices) {
      const after = LONGEST_WAY.slice(0, count + 1);
      list = { ...(await kim.send("choices", { ...question, after })), after };
    }
  }
  const [{ id }] = readTaps(list.choices, LONGEST_WAY).complete;
  await kim.send("answer", { ...question, choice: id, after: list.after });
  await referee.send("ping");
  assert.equal(referee.named("Kim").square, 1);
  assert.equal(enemiesLeft(referee), 1);
  assert.ok(longestMessage(kim) < 64 * 1024);
});

serverTest("a client that knows nothing of taps plays it from a selection", [], async (field) => {
  const { referee, kim } = await crowdedTurn(field);
  const { choices } = kim.own();
  assert.deepEqual(new Set(choices.map(({ path }) => path[0])), new Set([2, 4, 22, 24]));
  assert.ok(choices.length > 40 && longestMessage(kim) < 64 * 1024);
  const { path } = await kim.choose(({ power, others }) => power && others.length === 16);
  await referee.send("ping");
  assert.equal(referee.named("Kim").square, path.at(-1));
  assert.equal(enemiesLeft(referee), 1);
});

serverTest("asking for choices is refused as an answer would be", [], async (field) => {
  const { room, referee, kim, question } = await crowdedTurn(field, ["taps"]);
  const refusal = async (client, type, fields) =>
    (await client.attempt(type, { ...question, after: [2], ...fields })).code;
  assert.equal(await refusal(kim, "choices", { prompt: question.prompt - 1 }), "stale_prompt");
  assert.equal(await refusal(await room.player("Lee"), "choices"), "not_your_seat");
  assert.deepEqual((await kim.send("choices", { ...question, after: [3] })).choices, []);
  assert.equal(await refusal(kim, "answer", { after: [3], choice: 0 }), "illegal_choice");
  await referee.send("ping");
  assert.equal(referee.state.phase.prompt, question.prompt);
});

serverTest(
  "a dashboard that holds many pawns with many ways stays within bounds",
  [],
  async (field) => {
    const room = await field.createRoom();
    const ids = Array.from({ length: 12 }, (_, index) => `own_${index + 1}`);
    const parts = ["juxtapose", "fellowship", "wizard"];
    const own_powers = ids.map((id) => ({ id, name: id, sentence: "", parts }));
    const options = { deal: "preset", own_powers, red_powers: ids };
    const referee = await room.referee({ game: "enchanted", pace: "manual", size: 10, options });
    for (const name of ids) {
      await referee.send("join", { name, side: "red" });
    }
    await referee.send("set_bots", { per_side: 20 });
    await referee.send("start");
    await referee.skipTo("hands", "floor");
    // Kings with free squares all around, and White at home.
    const squares = [7, 8, 9, 10, 17, 18, 19, 20, 6, 16, 1, 5];
    const { seats } = referee.state;
    let whiteSquare = 31;
    const pieces = seats.map(({ piece, side, holder }) => {
      const redSquare = holder === "dashboard" ? squares.pop() : 0;
      return { piece, king: redSquare > 0, square: side === "red" ? redSquare : whiteSquare++ };
    });
    await referee.send("correct", { pieces, turn: "red" });
    await referee.skipTo("hands");
    assert.equal(referee.state.you.filter(({ choices }) => choices?.length).length, 12);
    assert.ok(longestMessage(referee) < 160 * 1024, `${longestMessage(referee)} bytes`);

    // Whoever has the floor gets a whole list.
    const { seat } = referee.state.you.findLast(({ more_choices }) => more_choices);
    await referee.send("give_floor", { seat });
    await referee.untilPhase("floor");
    assert.equal(referee.own(seat).more_choices, undefined);
    await referee.choose(({ power }) => power === "juxtapose", seat);
  },
);

serverTest("dashboards with and without the feature each get their own list", [], async (field) => {
  const room = await field.createRoom();
  const referee = await room.referee();
  const tapping = await room.connect({ role: "referee", key: room.key, features: ["taps"] });
  const { seat } = await referee.send("join", { name: "Kim", side: "red" });
  await startCrowdedTurn(referee);
  await tapping.send("ping");
  const [long, short] = [referee, tapping].map((client) => client.own(seat).choices);
  assert.ok(long.length > 40 && short.length === 4);
  assert.deepEqual(
    short,
    short.map(({ id }) => long[id]),
  );
});
