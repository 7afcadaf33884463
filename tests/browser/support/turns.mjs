// Games in which the sides take turns, with one real phone in them.

import { gather, seeOwnSquare, tap } from "./phone.mjs";

/** A lone hand gets the floor by itself at any pace, so a test that looks at one asks for time. */
export const SLOW_HANDS = { hands_settle: 30 };

export const tapPawn = (page, square) =>
  page.locator(`.board-tap-piece[data-square="${square}"]`).tap();

/** Waits for each square to be lit. */
export async function tapSquares(page, ...squares) {
  for (const square of squares) {
    await page.locator(`.board-tap:not(.board-tap-piece)[data-square="${square}"]`).tap();
  }
}

/** Taps out an action on the board, and confirms its preview. */
export async function act(page, ...squares) {
  await tapSquares(page, ...squares);
  await tap(page, "Confirm");
}

export async function litSquares(page) {
  const numbers = await page.locator(".pawn-board .board-target text").allTextContents();
  return numbers.map(Number);
}

/** Has the referee put people on squares, by name, and say whose turn it is. */
export async function setPosition(referee, squares, turn = "red") {
  const pieces = Object.entries(squares).map(([name, square]) => ({
    piece: referee.named(name).piece,
    square,
  }));
  await referee.send("correct", { pieces, turn });
}

/** Lets the walk end, and sees to it that this person has the floor. */
export async function giveFloor(referee, name) {
  const { kind } = await referee.skipTo("hands", "floor");
  if (kind === "hands") {
    await referee.send("give_floor", { seat: referee.named(name).id });
  }
}

/** Has a scripted player take the floor and make the move with this path. */
export async function play({ referee, others }, name, ...path) {
  await giveFloor(referee, name);
  await others[name].untilPhase("floor");
  await others[name].choose((choice) => String(choice.path) === String(path));
  await referee.send("ping");
}

/**
 * A gathered game of Enchanted Checkers, past its set-up, with Red's first turn about to open.
 * `red` and `white` are the sides' powers, in the order in which the people joined.
 */
export async function openTurn(field, { red, white, squares, options, size, ...more }) {
  const preset = { deal: "preset", red_powers: red, white_powers: white, ...options };
  const game = await gather(field, {
    settings: { game: "enchanted", options: preset, size },
    ...more,
  });
  await game.referee.send("start");
  await game.referee.skipTo("hands", "floor");
  await setPosition(game.referee, squares);
  await seeOwnSquare(game);
  return game;
}
