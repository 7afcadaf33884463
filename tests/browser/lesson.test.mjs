// A teacher with one phone and a class without any, from the start page to the result.

import assert from "node:assert/strict";
import { button } from "./support/captain.mjs";
import { PASTED_CLASS } from "./support/class.mjs";
import { sees, sheet } from "./support/dashboard.mjs";
import { fieldTest, PHONE, screenshot } from "./support/field.mjs";
import {
  hear,
  OVERHEARD,
  settleButton,
  stepsOfAll,
  swipe,
  walkedButton,
} from "./support/recording.mjs";

/** Keeps the room's last state as the page gets it, to choose moves by. */
function readAlong(page) {
  const reader = {};
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      const { type, ...parts } = JSON.parse(payload);
      if (type === "state") reader.state = { ...reader.state, ...parts };
    }),
  );
  return reader;
}

fieldTest(
  "a pasted class of 28 reaches POINT in ten taps, and plays to a result",
  async (field) => {
    const page = await field.open("/", { ...PHONE, ...OVERHEARD });
    const reader = readAlong(page);
    let taps = 0;
    async function tap(control) {
      await control.tap();
      taps++;
    }

    await tap(button(page, "Host a game"));
    await tap(page.getByRole("radio", { name: "By pointing" }));
    await tap(button(page, "Add your class"));
    // The cursor is in the field, so pasting is one tap.
    await page.getByLabel("Paste the names").and(page.locator(":focus")).waitFor();
    await page.keyboard.insertText(PASTED_CLASS);
    taps++;
    for (const name of ["Ben", "Sam T."]) await tap(sheet(page).getByRole("checkbox", { name }));
    await tap(button(page, "Add 28 players"));
    await tap(button(page, "Choose “Everyone plays”"));
    await tap(page.getByRole("button", { name: /^Start the game/ }));
    await tap(walkedButton(page));
    await hear(page, "point!");
    assert.ok(taps <= 10, `${taps} taps`);
    assert.equal(reader.state.position.squares.length, 26);
    await screenshot(page, "lesson-point");

    // Three rounds are enough, and need no moment to think.
    await button(page, "Menu").tap();
    await page.getByRole("button", { name: /^Pace and times/ }).tap();
    await sheet(page).getByRole("radio", { name: "I call each step" }).tap();
    await button(page, "Close").tap();
    for (let round = 1; round <= 3; round++) {
      if (round > 1) await page.getByRole("button", { name: /^Count now/ }).tap();
      await settleButton(page).waitFor();
      const moves = stepsOfAll(reader).filter((_, index) => index % 3 === round - 1);
      for (const [from, to] of moves) await swipe(page, from, to);
      await settleButton(page).tap();
      await walkedButton(page).tap();
    }
    await page.getByRole("button", { name: /^Count now/ }).waitFor();
    await button(page, "End the game").tap();
    await sheet(page).getByRole("button", { name: "End the game" }).tap();
    await sees(page, /(Red|White) wins/);
    await sees(page, "Rematch");
    await screenshot(page, "lesson-result");
  },
);
