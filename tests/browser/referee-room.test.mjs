import assert from "node:assert/strict";
import {
  chooseFromMenu,
  gather,
  gatherAndStart,
  inspectDashboard,
  isTold,
  press,
  row,
  sees,
  sheet,
  submit,
} from "./support/dashboard.mjs";
import { WITH_WAKE_LOCKS } from "./support/devices.mjs";
import { fieldTest, SMALL_PHONE, scanQr } from "./support/field.mjs";
import { button } from "./support/phone.mjs";

const hasFocus = (page, locator) => locator.and(page.locator(":focus")).waitFor();

fieldTest(
  "the dashboard returns to the game after a reload, and on another device",
  async (field) => {
    const { room, dashboard, kim } = await gatherAndStart(field, "hands");
    assert.equal(dashboard.url(), `${field.origin}/${room.code}/referee`);
    await dashboard.reload();
    await sees(dashboard, "Red: hands up to move");

    await chooseFromMenu(dashboard, "Move the dashboard");
    await sees(dashboard, "Turn the projector away first.");
    assert.equal(await sheet(dashboard).getByRole("img").count(), 0);
    assert.ok(!(await dashboard.content()).includes(room.key));
    await press(dashboard, "Show the secret code");
    const link = await scanQr(sheet(dashboard).getByRole("img"));
    await inspectDashboard(dashboard, "move");
    await dashboard.close();

    await press(kim, "Raise my hand");
    const pocket = await field.open(link, SMALL_PHONE);
    await row(pocket, "Kim", /hand up|waiting/).waitFor();
    await press(pocket, "Freeze");
    await sees(kim, "FREEZE");
  },
);

fieldTest("after a crash the dashboard reconnects, and resumes the game", async (field) => {
  const { dashboard, kim } = await gatherAndStart(field, "hands");
  await field.server.kill();
  await sees(dashboard, "Reconnecting…");
  await press(dashboard, "Freeze");
  await sees(dashboard.getByRole("alert"), "No connection.");
  await inspectDashboard(dashboard, "offline");

  await field.server.start();
  await dashboard.getByText("No connection.").waitFor({ state: "detached" });
  await sees(dashboard, "The game was interrupted.");
  await inspectDashboard(dashboard, "restarted");
  await press(dashboard, "Resume");
  await sees(kim, "Raise my hand");
});

fieldTest("a missing or wrong key is explained, and displaces no good key", async (field) => {
  const room = await field.createRoom();
  const path = `/${room.code}/referee`;
  const page = await field.open(path, SMALL_PHONE);
  await sees(page, "This page is for the referee");
  await inspectDashboard(page, "no-key");

  await page.goto(`${path}#key=${room.key}`);
  await sees(page, "Start the game");
  await page.goto(`${path}#key=${[...room.key].reverse().join("")}`);
  await sees(page, "That referee link does not fit this room");
  await page.reload();
  await sees(page, "Start the game");

  await page.goto(`/${room.code === "BBBBB" ? "CCCCC" : "BBBBB"}/referee#key=${room.key}`);
  await sees(page, "There is no such room");
});

fieldTest(
  "the menu leads to the other pages, and deletes the room after confirming",
  async (field) => {
    const { room, dashboard, kim } = await gatherAndStart(field, "hands");
    await chooseFromMenu(dashboard, "Show the join code");
    assert.equal(await scanQr(sheet(dashboard).getByRole("img")), `${field.origin}/${room.code}`);
    await press(dashboard, "Close");

    await press(dashboard, "Menu");
    const links = sheet(dashboard).getByRole("link");
    assert.deepEqual(await links.evaluateAll((all) => all.map((a) => a.pathname + a.search)), [
      `/${room.code}/watch`,
      `/print?room=${room.code}`,
      "/",
      `/${room.code}/replay/1`,
    ]);
    await inspectDashboard(dashboard, "menu");

    await press(dashboard, "Delete the room");
    await submit(dashboard, "Delete for good");
    await sees(dashboard, "The room is deleted");
    await sees(kim, "The referee closed this room");
    await assert.rejects(room.view(), /unknown_room/);
    assert.ok(!(await dashboard.evaluate(() => JSON.stringify(localStorage))).includes(room.key));
    await inspectDashboard(dashboard, "deleted");
  },
);

fieldTest("the referee is warned while the game is not being saved", async (field) => {
  const room = await field.createRoom();
  // The store's own tests fill the disk. Here the page is only told that it is full.
  let isFull = true;
  const prepare = (page) =>
    page.routeWebSocket(/socket$/, (socket) => {
      socket.connectToServer().onMessage((message) => {
        socket.send(isFull ? message.replace('"saving":true', '"saving":false') : message);
      });
    });
  const dashboard = await room.openDashboard({ prepare });
  const warning = dashboard.getByRole("alert").getByText("This game is not being saved.");
  await warning.waitFor();
  await inspectDashboard(dashboard, "not-saved");

  isFull = false;
  await dashboard.getByLabel("Lock the lobby").click();
  await warning.waitFor({ state: "detached" });
});

fieldTest("a keyboard stays inside a sheet, and returns to where it was", async (field) => {
  const { dashboard, kim } = await gather(field);
  await row(dashboard, "Kim").press("Enter");
  await hasFocus(dashboard, sheet(dashboard));
  for (let presses = 0; presses < 12; presses++) {
    await dashboard.keyboard.press("Tab");
    assert.equal(await dashboard.locator(".dash :focus").count(), 0);
  }
  await dashboard.keyboard.press("Escape");
  await hasFocus(dashboard, row(dashboard, "Kim"));

  await button(dashboard, "Menu").press("Enter");
  await button(dashboard, "Delete the room").press("Enter");
  await button(dashboard, "Cancel").press("Enter");
  await hasFocus(dashboard, sheet(dashboard));
  await dashboard.keyboard.press("Escape");
  await hasFocus(dashboard, button(dashboard, "Menu"));

  await button(dashboard, "Start the game").press("Enter");
  await isTold(kim, "Start on 1");
});

fieldTest("the dashboard speaks Spanish to a Spanish browser", async (field) => {
  const { dashboard, kim } = await gather(field, {}, { ...SMALL_PHONE, locale: "es-MX" });
  assert.equal(await dashboard.locator("html").getAttribute("lang"), "es");
  await dashboard.getByText("Cambiar las reglas").click();
  await sees(dashboard, "Rondas para pillar a alguien");
  await inspectDashboard(dashboard, "lobby-es");

  await press(dashboard, "Empezar la partida");
  await press(dashboard, "Siguiente Todos están en su casilla");
  await sees(dashboard, "Rojas: mano arriba para mover");
  await sees(kim, "Raise my hand");
  await inspectDashboard(dashboard, "hands-es");
});

fieldTest("the dashboard keeps its screen on, where the browser allows it", async (field) => {
  const dashboard = await (await field.createRoom()).openDashboard(WITH_WAKE_LOCKS);
  await dashboard.waitForFunction(() => window.locks[0] === "screen");
});

fieldTest(
  "a browser that stores nothing is warned of, and a reload gets back in",
  async (field) => {
    function blockStorage() {
      Storage.prototype.setItem = () => {
        throw new DOMException("Blocked", "QuotaExceededError");
      };
    }
    const room = await field.createRoom();
    const dashboard = await room.openDashboard({
      prepare: (page) => page.addInitScript(blockStorage),
    });
    await sees(dashboard.getByRole("alert"), "closing this tab locks you out");
    await inspectDashboard(dashboard, "no-storage");

    await dashboard.reload();
    await press(dashboard, "Menu");
    const kit = dashboard.getByRole("link", { name: "Print the floor kit" });
    assert.equal(await kit.getAttribute("href"), `/print?room=${room.code}#key=${room.key}`);
  },
);

fieldTest("a sheet that holds typed text asks before it is dismissed", async (field) => {
  const dashboard = await (await field.createRoom()).openDashboard();
  const name = sheet(dashboard).getByLabel("Name");
  await press(dashboard, "Add without a phone");
  await name.fill("Ida");
  await dashboard.mouse.click(5, 5);
  await sees(sheet(dashboard), "Discard your changes?");
  await inspectDashboard(dashboard, "discard");
  await dashboard.keyboard.press("Escape");
  assert.equal(await name.inputValue(), "Ida");

  await dashboard.keyboard.press("Escape");
  await submit(dashboard, "Discard");
  await press(dashboard, "Add without a phone");
  assert.equal(await name.inputValue(), "");
  await dashboard.keyboard.press("Escape");
  await sheet(dashboard).waitFor({ state: "detached" });
});
