// What browsers do to a page: translate it, refuse to store for it, mute it and go back from it.

import assert from "node:assert/strict";
import { fieldTest } from "./support/field.mjs";
import { arrange, openRound, seeHeading, seeText } from "./support/phone.mjs";

/** Swaps text nodes for elements as a translator does, with capitals for a language. */
function translate() {
  for (const element of document.querySelectorAll("#page :not(font, svg *)")) {
    for (const node of [...element.childNodes].filter((child) => child instanceof Text)) {
      const font = document.createElement("font");
      font.textContent = node.data.toUpperCase();
      node.before(font);
      node.remove();
    }
  }
}

fieldTest("a translated page goes on following the game", async (field) => {
  const { page, referee } = await openRound(field);
  await seeHeading(page, "Where to?");
  await page.evaluate(translate);
  await seeText(page, "ZOE IS IT");

  await arrange(referee, { Kim: 14 }, "Max");
  await seeText(page, "Max is It");
  assert.equal(await page.getByText("ZOE").count(), 0);
  assert.equal(await page.getByRole("banner").textContent(), "KIMREDSQUARE 14");
});
