// The cards, their diagrams, the docs' table and the rules code must all say the same.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { importSource } from "../web/source.mjs";
import { adjudicate, squaresByPiece } from "./adjudicate.mjs";

const { allCards } = await importSource("games/enchanted/cards/cards.ts");
const { DIAGRAMS } = await importSource("games/enchanted/cards/diagrams.ts");

const CARDS = allCards({});
const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

/** Out of the card's sight, so that neither side is down to its last pawn. */
const BYSTANDERS = { red: 4, white: 32 };

/** The diagram's position, in which its pawn has `power`. */
function requestFor({ on, friends = [], enemies = [], lent, theirTurn, finish }, power) {
  const side = (squares) => Object.fromEntries(squares.map((square) => [square, "none"]));
  const position = {
    red: side([...enemies, BYSTANDERS.red]),
    white: {
      ...side([...friends, BYSTANDERS.white]),
      ...(lent && { [friends[0]]: lent }),
      [on]: power,
    },
    turn: theirTurn ? "red" : "white",
    captured: { red: [], white: finish === "traded" ? ["none"] : [] },
  };
  return { game: "enchanted", position };
}

/** By piece: where each ends, if `routes` are walked and all else happens as the diagram shows. */
function shownOutcome({ on, out = [], finish }, routes, before) {
  const endOf = (square) => routes.find(([from]) => from === square)?.at(-1) ?? square;
  return before.map((square) => {
    if (square === 0) {
      return endOf(on);
    }
    return out.includes(square) || (finish === "traded" && square === on) ? 0 : endOf(square);
  });
}

/** Whether the rules offer an action with the diagram's very outcome, by the stops that it draws. */
function allows(diagram, power) {
  const request = requestFor(diagram, power);
  const [{ actions, successors }] = adjudicate([request]);
  const before = squaresByPiece(request.position);
  const outcome = shownOutcome(diagram, diagram.routes ?? [], before);
  const stops = (diagram.routes ?? [])
    .flatMap((route) => route.slice(1, -1))
    .filter(Number.isInteger);
  const offered = actions
    .flatMap(({ choices }) => choices)
    .some(({ moves, path }) => {
      const after = before.map(
        (square, id) => moves.find(({ piece }) => piece === id)?.square ?? square,
      );
      return isDeepStrictEqual(after, outcome) && stops.every((stop) => path.includes(stop));
    });
  const kings = diagram.finish === "crowned" ? [diagram.routes[0].at(-1)] : [];
  return offered && successors.some((successor) => isDeepStrictEqual(successor.kings, kings));
}

/** The diagram's barred routes that the rules offer all the same. */
function openRoutes(diagram, power) {
  const [{ actions }] = adjudicate([requestFor(diagram, power)]);
  return diagram.barred.filter(([from, to]) =>
    actions.some(
      ({ square, choices }) => square === from && choices.some(({ path }) => path.at(-1) === to),
    ),
  );
}

for (const { id, name, parts } of CARDS) {
  for (const part of parts) {
    const diagram = DIAGRAMS[part];
    const which = part === id ? "diagram" : `${part} diagram`;
    if (diagram.barred) {
      test(`the rules forbid what ${name}'s ${which} bars, and only because of the power`, () => {
        assert.deepEqual(openRoutes(diagram, id), []);
        assert.deepEqual(openRoutes(diagram, "none"), diagram.barred);
      });
    } else {
      test(`the rules allow what ${name}'s ${which} shows, and only with the power`, () => {
        assert.equal(allows(diagram, id), true);
        assert.equal(allows(diagram, "none"), false);
      });
    }
  }
}

test("the cards are the protocol's 36 powers, in its order", () => {
  const schema = JSON.parse(read("protocol/schema.json"));
  const { BasicPower, MixedPower } = schema.definitions ?? schema.$defs;
  assert.deepEqual(
    CARDS.map(({ id }) => id),
    [...BasicPower.enum, ...MixedPower.enum],
  );
  assert.equal(CARDS.length, 36);
});

test("the table in docs/powers.md equals the cards", () => {
  const rows = read("docs/powers.md")
    .split("\n")
    .filter((line) => /^\| \d/.test(line))
    .map((line) =>
      line
        .split("|")
        .slice(1, -1)
        .map((cell) => cell.trim()),
    );
  assert.deepEqual(
    rows,
    CARDS.map(({ number, name, id, sentence, house }) => [
      String(number),
      name,
      `\`${id}\``,
      sentence,
      house ? "house" : "",
    ]),
  );
});
