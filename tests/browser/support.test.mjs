// The checks and gestures that the other tests rely on do what they say, and can fail.

import assert from "node:assert/strict";
import { doubleTap, fieldTest, LAPTOP, PHONE, PHONE_SCREENS } from "./support/field.mjs";
import { layoutFaults } from "./support/layout.mjs";

const BLANK = { ...PHONE, bypassCSP: true };
const CUT = "overflow: hidden; white-space: nowrap; text-overflow: ellipsis";
const FILLER = "<p>More</p>".repeat(40);

const MISFITS = [
  [`<p style="width: 60px; ${CUT}">Guadalupe</p>`, /narrow: "Guadalupe" does not fit in <p/],
  [`<p style="width: 100px; ${CUT}">Guadalupe</p>`, /^large-text: "Guadalupe" does not fit/],
  ['<p style="width: 0; height: 20px; overflow: hidden">Kim jumps</p>', /does not fit/],
  ['<button style="width: 40px">Guadalupe</button>', /does not fit in <button/],
  ['<div style="width: 50px; border: solid"><b>Dragons</b></div>', /does not fit in <div/],
  ['<h1>Title</h1><button style="position: absolute; top: 30px">Go</button>', /"Go" overlap/],
  ['<p>Dragons<b style="margin-left: -20px">12</b></p>', /"Dragons" and "12" overlap/],
  ['<svg viewBox="0 0 400 400" width="80"><text y="99">12</text></svg>', /"12" is too small/],
  ['<p style="position: fixed; top: 400px">Stay</p>', /^landscape: "Stay" runs off the screen$/],
  ['<div style="width: 340px; height: 9px"></div>', /^narrow: the page scrolls sideways$/],
  [FILLER, /taller than the screen/],
];

fieldTest(
  "the layout check finds each kind of misfit, on the screen that has it",
  async (field) => {
    const page = await field.open("/", BLANK);
    for (const [html, expected] of MISFITS) {
      await page.setContent(`<!doctype html>${html}`);
      const faults = await layoutFaults(page, "misfit", PHONE_SCREENS, { scrolls: false });
      assert.match(faults.join("\n"), expected, html);
    }
    assert.deepEqual(page.viewportSize(), PHONE.viewport);
  },
);

fieldTest("what can be scrolled to fits, unless it is needed at once", async (field) => {
  const page = await field.open("/", BLANK);
  await page.setContent(`<!doctype html>
    <div style="height: 90px; overflow: auto">${FILLER}</div>${FILLER}<button>Count</button>
    <button style="position: fixed; bottom: 0; height: 90px">Next</button>
    <div style="height: 90px"></div>`);
  const needed = [page.getByText("Next"), page.getByText("Count")];
  assert.deepEqual(await layoutFaults(page, "fold", { narrow: PHONE_SCREENS.narrow }, { needed }), [
    "narrow: getByText('Count') is out of sight",
  ]);
});

fieldTest("a double tap's second half lands on what has taken the first's place", async (field) => {
  for (const device of [PHONE, LAPTOP]) {
    const page = await field.open("/", { ...device, bypassCSP: true });
    await page.setContent(`<script>taps = []</script>
      <button onclick="taps.push(event); this.remove()">First</button>
      <button onclick="taps.push(event)">Second</button>`);
    await doubleTap(page.getByText("First"), 150);
    await page.waitForFunction(() => taps.length === 2);
    const seen = await page.evaluate(() => ({
      targets: taps.map((tap) => tap.target.textContent),
      gap: Math.round((taps[1].timeStamp - taps[0].timeStamp) / 50) * 50,
    }));
    assert.deepEqual(seen, { targets: ["First", "Second"], gap: 150 });
  }
});

fieldTest("a slow link holds an answer back", async (field) => {
  const page = await field.open("/", { ...PHONE, lag: 400 });
  const first = await page.evaluate(() =>
    Promise.race([
      fetch("/api/server").then(() => "the answer"),
      new Promise((resolve) => setTimeout(resolve, 200, "half the lag")),
    ]),
  );
  assert.equal(first, "half the lag");
});
