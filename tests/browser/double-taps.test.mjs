import { playShortGame } from "./engines/short-game.mjs";
import { doubleTapAt } from "./support/double-tap.mjs";
import { fieldTest } from "./support/field.mjs";

const LAG = 200;
/** The second tap comes before the first one's answer, just after it, or well after it. */
const GAPS = [120, 260, 400];

fieldTest("tapping everything twice over a slow link plays the same game", async (field) => {
  let taps = 0;
  await playShortGame(field, "double-taps", async (path, device) => {
    const page = await field.open(path, { ...device, lag: LAG });
    return {
      evaluate: (expression) => page.evaluate(expression),
      press: (point) => doubleTapAt(page, point, GAPS[taps++ % GAPS.length]),
      type: (text) => page.keyboard.type(text),
      picture: () => page.screenshot(),
    };
  });
});
