import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "./source.mjs";

const { adopted, traded, withWishes } = await importSource(
  "games/enchanted/settings/assignment.ts",
);
const { isNameTaken, OWN_IDS, withPower, withoutPower } = await importSource(
  "games/enchanted/settings/own-powers.ts",
);
const { powerDeck } = await importSource("games/enchanted/cards/power-deck.ts");

const own = (id, name, parts = []) => ({ id, name, sentence: "", parts });

test("a power that a teammate has is traded, so that no side has it twice", () => {
  assert.deepEqual(traded(["scout", "bomb"], 1, "scout"), ["bomb", "scout"]);
  assert.deepEqual(traded(["scout"], 2, "scout"), [null, null, "scout"]);
  assert.deepEqual(traded([null, "bomb"], 1, null), [null, null]);
});

test("a saved set brings the own powers that it uses, under ids that are free here", () => {
  const saved = {
    red: ["own_1", "scout"],
    white: [null, "own_2"],
    own: [own("own_1", "Ninja", ["phase"]), own("own_2", "Jester"), own("own_3", "Unused")],
  };
  assert.deepEqual(adopted(saved, [own("own_1", "Jester")]), {
    red: ["own_2", "scout"],
    white: [null, "own_1"],
    own: [own("own_1", "Jester"), own("own_2", "Ninja", ["phase"])],
  });
});

test("a saved set is not used where its own powers have no place", () => {
  const full = OWN_IDS.map((id) => own(id, id));
  assert.equal(adopted({ red: ["own_1"], white: [], own: [own("own_1", "Ninja")] }, full), null);
});

test("a name is taken by a stock power in any language, and whatever its case or spacing", () => {
  const others = [own("own_1", "Night Owl")];
  for (const name of ["Scout", " scout", "Explorador", "night  owl", "Ｎight Owl"]) {
    assert.ok(isNameTaken(name, others), name);
  }
  assert.ok(!isNameTaken("Night Owl 2", others));
});

test("a stored set whose powers share names opens, with the names told apart", () => {
  const saved = {
    red: ["own_1", "own_2", "own_3"],
    white: [],
    own: [own("own_1", "Ninja"), own("own_2", "Ninja"), own("own_3", "Scout")],
  };
  const once = adopted(saved, [own("own_1", "Ninja", ["phase"])]);
  assert.deepEqual(
    once.own.map(({ name }) => name),
    ["Ninja", "Ninja 2", "Ninja 3", "Scout 2"],
  );
  assert.deepEqual(once.red, ["own_2", "own_3", "own_4"]);
  assert.deepEqual(adopted(saved, once.own), once);
});

test("a power that was chosen for someone follows them, and goes when they do", () => {
  const wishes = [
    { side: "red", place: 0, seat: 1, power: "bomb" },
    { side: "red", place: 1, seat: 2, power: "scout" },
    { side: "red", place: 2, seat: 3, power: "rook" },
  ];
  const seats = [
    { id: 2, side: "red", start: 1 },
    { id: 3, side: "white", start: 32 },
  ];
  const { red, white } = withWishes({ red: [], white: [] }, wishes, seats);
  assert.deepEqual([red, white], [["scout"], ["rook"]]);
});

test("a new power joins a narrowed pool, and leaves a whole one whole", () => {
  const ninja = own("own_1", "Ninja");
  assert.deepEqual(withPower({ pool: ["bomb"] }, ninja).pool, ["bomb", "own_1"]);
  assert.deepEqual(withPower({ pool: [] }, ninja).pool, []);
});

test("a deleted power leaves every list, and the others keep their places", () => {
  const options = {
    own_powers: [own("own_1", "Ninja")],
    pool: ["own_1", "bomb"],
    red_powers: ["own_1", "bomb"],
    square_order: [null, "own_1", "rook"],
  };
  assert.deepEqual(withoutPower(options, "own_1"), {
    own_powers: [],
    pool: ["bomb"],
    red_powers: [null, "bomb"],
    white_powers: [],
    square_order: [null, null, "rook"],
  });
});

const deck = (options, ...told) =>
  powerDeck(options, [], ...told).map(({ side, square, card }) => `${side ?? square} ${card.id}`);

test("each side gets the pool's cards to wear, and those that were assigned to it", () => {
  assert.deepEqual(deck({ deal: "preset", pool: ["bomb"], white_powers: [null, "scout"] }), [
    "red bomb",
    "white scout",
    "white bomb",
  ]);
});

test("by square, each side gets the cards of its starting squares", () => {
  const cards = deck({ deal: "by_square" }, ["latent", "scout", "charge", "phase", "bomb"], 2);
  assert.deepEqual(cards, ["red latent", "red scout", "white phase", "white bomb"]);
});

test("powers on the squares get one card a square, in the room's order", () => {
  const cards = deck({ powers_on_squares: true }, ["latent", "witch", "charge"]);
  assert.deepEqual(cards, ["1 latent", "2 witch", "3 charge"]);
});
