// For a player who cannot read.

import assert from "node:assert/strict";
import { chooseFromMenu } from "./support/dashboard.mjs";
import { fieldTest, LAPTOP, screenshot } from "./support/field.mjs";
import { arrange, inspectPhone, openRound, order, tap } from "./support/phone.mjs";

/** Waits until this is the page's only pose, and gives its drawing. */
async function seePose(page, name) {
  await page.locator(`[data-pose="${name}"]`).waitFor();
  return page.locator(".pose").innerHTML();
}

fieldTest("point, walk, stay, out and freeze each have a picture of their own", async (field) => {
  const { room, page, referee } = await openRound(field);
  const watch = await room.openWatch();
  const drawings = [];
  async function see(name, isOnWatch) {
    drawings.push(await seePose(page, name));
    if (isOnWatch) await seePose(watch, name);
    await Promise.all([screenshot(page, `pose-${name}`), screenshot(watch, `watch-pose-${name}`)]);
  }
  await order(page);
  await referee.skipTo("point");
  await see("point", true);
  await referee.skipTo("walk");
  await see("walk", true);
  await referee.skipTo("orders");
  await referee.skipTo("walk");
  await see("stay");
  await referee.send("pause");
  await see("freeze", true);
  await referee.send("resume");
  await arrange(referee, { Kim: 0 });
  await see("out");
  assert.equal(new Set(drawings).size, 5);
});

fieldTest("a jump is pointed with both arms, and walked on an arrow that bends", async (field) => {
  const { page, referee } = await openRound(field, { squares: { Lee: 15 } });
  const arrowIn = (scope) => page.locator(`${scope} .figure-arrow`).getAttribute("d");
  const bent = await arrowIn(".pad-jump");
  assert.notEqual(bent, await arrowIn(".pad-step.pad-forward_right"));
  await screenshot(page, "pose-jump-key");
  await order(page, "Jump Lee to 19, forward-left");
  await referee.skipTo("point");
  await seePose(page, "pointTwice");
  await screenshot(page, "pose-jump-point");
  await referee.skipTo("walk");
  await seePose(page, "walk");
  assert.equal(await arrowIn(".instruction"), bent);
  await inspectPhone(page, "pose-jump-walk");
});

fieldTest("on a shared phone that lies on its side, each picture stays large", async (field) => {
  const device = { viewport: { width: 568, height: 320 } };
  const { page, referee } = await openRound(field, { shared: true, device });
  await referee.send("configure", { pictures: true });
  await page
    .getByRole("navigation")
    .getByText(/11\p{Emoji_Presentation}/u)
    .waitFor();
  await screenshot(page, "pictures-shared-pad");
  await tap(page, "Step to 15, forward-left");
  await referee.until(({ presence }) => presence.ready.length > 0);
  await referee.skipTo("walk");
  const { height } = await page.locator('[data-pose="walk"]').boundingBox();
  await screenshot(page, "pictures-shared-walk");
  assert.ok(height > 60, `${height} px`);
});

fieldTest("if the referee wants, a phone has the picture that is on each card", async (field) => {
  const { room, page, referee } = await openRound(field);
  const lettering = (scope) => scope.locator("text").allTextContents();
  assert.deepEqual(await lettering(page.locator(".pad")), ["15", "14"]);

  const dashboard = await room.openDashboard();
  await chooseFromMenu(dashboard, "Name and keep the room");
  await dashboard.getByText("A picture beside each number").click();
  await referee.until(({ room }) => room.settings.pictures);
  await dashboard.goto(`/print?room=${room.code}`);
  await dashboard
    .getByLabel("A picture beside each number")
    .and(dashboard.locator(":checked"))
    .waitFor();
  const card = (square) => dashboard.getByRole("img", { name: `Square ${square}`, exact: true });
  const pictureOn = async (square) =>
    (await lettering(card(square))).find((words) => /^\p{Emoji_Presentation}$/u.test(words));

  const [on10, on14, on15] = await Promise.all([10, 14, 15].map(pictureOn));
  await page.getByRole("banner").getByText(on10).waitFor();
  assert.deepEqual(await lettering(page.locator(".pad")), ["15", on15, "14", on14]);
  await inspectPhone(page, "pictures-pad");
  await tap(page, "Step to 15, forward-left");
  await page.locator(".placard-grass").waitFor();
  await referee.skipTo("walk");
  await seePose(page, "walk");
  assert.deepEqual(await lettering(page.locator(".instruction")), ["15", on15]);
  await inspectPhone(page, "pictures-walk");
  await card(15).scrollIntoViewIfNeeded();
  await screenshot(dashboard, "print-pictures");
});

fieldTest("printing cards with pictures gives the room's phones them too", async (field) => {
  const room = await field.createRoom();
  const referee = await room.referee({ size: 10 });
  const page = await field.open(`/print?room=${room.code}#key=${room.key}`, LAPTOP);
  await page.getByRole("img", { name: "Square 50" }).waitFor();
  await page.getByLabel("A picture beside each number").check();
  const all = await page.locator(".square-card text").allTextContents();
  assert.equal(new Set(all.filter((words) => /^\p{Emoji_Presentation}$/u.test(words))).size, 50);
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await referee.until(({ room }) => room.settings.pictures);
});
