// Ways to read the big screen, the replay and the floor kit.

import assert from "node:assert/strict";

export function heading(page, name) {
  return page.getByRole("heading", { name, exact: true }).waitFor();
}

export function sentence(scope, words) {
  return scope.getByText(words, { exact: true }).first().waitFor();
}

/** A piece on the board, by the name on its tag. */
export function piece(page, name) {
  return page.locator(".piece").filter({ has: page.getByText(name, { exact: true }) });
}

export function standsOn(page, name, square) {
  return piece(page, name)
    .and(page.locator(`[data-square="${square}"]`))
    .waitFor();
}

/** The rows of the result tables, as `{ Kim: [tags, jumps] }`. */
export async function tally(page) {
  const rows = await page
    .locator(".tally tbody tr")
    .evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.textContent)));
  return Object.fromEntries(rows.map(([name, ...counts]) => [name, counts.map(Number)]));
}

/** Nobody can scroll a projector. */
export async function assertFitsScreen(page) {
  const hidden = await page.evaluate(() => document.documentElement.scrollHeight - innerHeight);
  assert.ok(hidden <= 0, `${hidden} px are below the screen`);
}

/** The sheets, as printed, whose contents are cut off. */
export async function overfullSheets(page) {
  await page.emulateMedia({ media: "print" });
  const overfull = await page
    .locator("article.sheet, .badge")
    .evaluateAll((sheets) =>
      sheets
        .filter((s) => s.scrollHeight > s.clientHeight + 1 || s.scrollWidth > s.clientWidth + 1)
        .map((sheet) => sheet.className),
    );
  await page.emulateMedia({ media: null });
  return overfull;
}
