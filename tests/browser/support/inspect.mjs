// Checks on how a page looks, to the eye and to assistive technology.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const WCAG_21_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"];

/** Waits out entrances and fades, in the middle of which colours and boxes are not the real ones. */
export function animationsEnded() {
  const finite = document
    .getAnimations()
    .filter((animation) => animation.effect.getComputedTiming().endTime <= 1500);
  return Promise.allSettled(finite.map((animation) => animation.finished)).then(() => {});
}

async function findViolations(tags) {
  const options = { runOnly: tags, resultTypes: ["violations"], preload: false };
  const { violations } = await window.axe.run(document, options);
  return violations.flatMap((rule) =>
    rule.nodes.map((node) => `${rule.id}: ${node.html}\n${node.failureSummary}`),
  );
}

/** Fails if axe-core finds a violation of WCAG 2.1 AA. `state` names the moment in the failure. */
export async function assertAccessible(page, state = page.url()) {
  if (!(await page.evaluate(() => "axe" in window))) {
    await page.evaluate(`${AXE};undefined`);
  }
  await page.evaluate(animationsEnded);
  const violations = await page.evaluate(findViolations, WCAG_21_AA);
  assert.ok(violations.length === 0, `${state} is not accessible:\n${violations.join("\n\n")}`);
}

/** Saves NAME.png if LIVINGBOARD_SCREENSHOTS names a folder. `options` are Playwright's. */
export async function screenshot(page, name, options = {}) {
  const folder = process.env.LIVINGBOARD_SCREENSHOTS;
  if (folder) {
    await page.evaluate(animationsEnded);
    await page.screenshot({ path: join(folder, `${name}.png`), ...options });
  }
}

/** For each state of a page: a screenshot, then no sideways scrolling and no WCAG violation. */
export async function inspect(page, name, screenshotOptions) {
  await screenshot(page, name, screenshotOptions);
  await assertAccessible(page, name);
  const overflow = await page.evaluate(
    () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
  );
  assert.ok(overflow <= 0, `${name} is ${overflow} px wider than its screen`);
}
