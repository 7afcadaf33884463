// A finger, or a mouse, that comes down twice on one spot.

import { setTimeout as wait } from "node:timers/promises";

async function touch(devtools, point, timestamp) {
  const send = (type, touchPoints) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  await Promise.all([send("touchStart", [point]), send("touchEnd", [])]);
}

async function click(devtools, point, timestamp) {
  const press = { ...point, timestamp, button: "left", clickCount: 1 };
  const send = (type) => devtools.send("Input.dispatchMouseEvent", { type, ...press });
  await Promise.all([send("mousePressed"), send("mouseReleased")]);
}

/**
 * Taps a point, and again `gap` milliseconds later. The two events' `timeStamp`s are exactly `gap`
 * apart, however busy the machine is.
 */
export async function doubleTapAt(page, point, gap) {
  const devtools = await page.context().newCDPSession(page);
  const press = (await page.evaluate(() => navigator.maxTouchPoints > 0)) ? touch : click;
  const first = Date.now();
  await Promise.all([
    press(devtools, point, first / 1000),
    wait(gap).then(() => press(devtools, point, (first + gap) / 1000)),
  ]);
  await devtools.detach();
}

/** Taps a control, and then whatever is in its place. */
export async function doubleTap(control, gap = 250) {
  await control.click({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  await doubleTapAt(control.page(), { x: x + width / 2, y: y + height / 2 }, gap);
}
