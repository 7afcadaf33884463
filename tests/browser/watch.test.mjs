import assert from "node:assert/strict";
import { assertFitsScreen, heading, piece, sentence, standsOn, tally } from "./screen/reading.mjs";
import { LONG_NAMES, Table } from "./screen/table.mjs";
import { fieldTest, inspect, PHONE, PROJECTOR, SMALL_PHONE, scanQr } from "./support/field.mjs";

const PUBLIC_URL = "http://play.test:8080";
const withAddress = { flags: ["--public-url", PUBLIC_URL] };

fieldTest("the lobby shows how to join, and who has", withAddress, async (field) => {
  const room = await field.createRoom();
  const page = await room.openWatch();
  await sentence(page, room.code);
  await sentence(page, "with your Camera app, or open play.test:8080 and type");
  assert.equal(await scanQr(page.locator(".qr-code")), `${PUBLIC_URL}/${room.code}`);

  await room.player("Kim", "red");
  await room.player("Sam", "white");
  await standsOn(page, "Kim", 1);
  await standsOn(page, "Sam", 32);
  await page.getByRole("img", { name: "Red: Kim on 1. White: Sam on 32." }).waitFor();
  await inspect(page, "watch-lobby");

  await room.referee({ locked: true });
  await heading(page, "The lobby is closed");
  assert.equal(await page.locator(".qr-code").count(), 0);
  await inspect(page, "watch-locked");
});

fieldTest("a QR code that only this computer can open comes with a warning", async (field) => {
  const room = await field.createRoom();
  const offTheNetwork = { ...(await field.api("/api/server")), addresses: [] };
  const page = await room.openWatch({
    host: "localhost",
    prepare: (page) =>
      page.route("**/api/server", (route) => route.fulfill({ json: offTheNetwork })),
  });
  await page.getByText("Phones cannot reach this address").waitFor();
  await inspect(page, "watch-only-local");
});

fieldTest("a show of hands is public, and ends with one player on the floor", async (field) => {
  const table = await Table.seat(field, { times: { hands_settle: 600 } });
  const { referee } = table;
  const page = await table.room.openWatch();
  await referee.send("start");
  const { prompt } = await referee.skipTo("hands");
  await heading(page, "Red: who moves?");

  for (const name of ["Lee", "Ana"]) {
    await referee.send("hand", { seat: table.seatOf(name), prompt, up: true });
    await piece(page, name).locator(".piece-hand").waitFor();
  }
  await sentence(page, "2 hands are up. All but one must go down.");
  await inspect(page, "watch-hands");

  await referee.send("give_floor", { seat: table.seatOf("Ana") });
  await heading(page, "Ana moves");
  await inspect(page, "watch-floor");
  await referee.choose((choice) => choice.path[0] === 8, table.seatOf("Ana"));
  await standsOn(page, "Ana", 8);
  await sentence(page.getByRole("log"), "Ana steps to 8.");
});

fieldTest("a pause says FREEZE, and a floor check ticks people off", async (field) => {
  const table = await Table.seat(field);
  const { referee } = table;
  const page = await table.room.openWatch();
  await referee.send("start");
  await referee.send("pause");
  await heading(page, "FREEZE");
  await inspect(page, "watch-freeze");

  await referee.send("floor_check");
  await heading(page, "Floor check");
  for (const name of ["Kim", "Lee", "Ana", "Tom", "Sam", "Zoe", "Max"]) {
    await referee.send("ready", { seat: table.seatOf(name) });
  }
  await sentence(page, "Waiting for Eva");
  assert.equal(await page.locator(".piece-ready").count(), 7);
  await inspect(page, "watch-floor-check");

  await referee.send("resume");
  await heading(page, "Time to walk");
});

fieldTest("the result has everyone's tags and jumps, and leads to the replay", async (field) => {
  const table = await Table.seat(field);
  const page = await table.room.openWatch();
  await table.playShortGame();
  await heading(page, "White wins!");
  await sentence(page, "1 Most jumps Sam");
  await sentence(page, "Wins 0–1");
  const rows = await tally(page);
  assert.deepEqual([Object.keys(rows).length, rows.Sam, rows.Lee], [8, [0, 1], [0, 0]]);
  await inspect(page, "watch-result");

  await page.getByRole("link", { name: "Replays" }).click();
  await heading(page, `Replay · ${table.room.code}`);
});

fieldTest("on a phone, a parent follows one player, through a reload too", async (field) => {
  const table = await Table.seat(field);
  await table.pointEventfulRound();
  const page = await table.room.openWatch(PHONE);
  await page.getByRole("combobox", { name: "Follow a player" }).selectOption("Lee");
  const card = page.getByRole("region", { name: "Follow a player" });
  await sentence(card, "Square 15");
  assert.equal(await page.locator(".piece-highlighted .name-tag").textContent(), "Lee");
  await inspect(page, "watch-following");

  await page.reload();
  await sentence(card, "Square 15");
  await table.reveal();
  await sentence(card, "Out");
  await sentence(card, "Red · Lee is out, jumped by Sam!");
});

function overlappingNames() {
  const tags = [...document.querySelectorAll(".name-tag")];
  const overlap = (a, b) =>
    a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  const box = (tag) => tag.querySelector("rect").getBoundingClientRect();
  const spills = (tag) =>
    [...tag.querySelectorAll("text")].some(
      (line) => line.getBoundingClientRect().width > box(tag).width,
    );
  return tags
    .filter(
      (tag) => spills(tag) || tags.some((other) => other !== tag && overlap(box(tag), box(other))),
    )
    .map((tag) => tag.textContent);
}

fieldTest("forty long names fit a projector and the smallest phone", async (field) => {
  const table = await Table.seat(field, {
    red: LONG_NAMES.slice(0, 20),
    white: LONG_NAMES.slice(20),
  });
  const pages = {
    projector: await table.room.openWatch(PROJECTOR),
    small: await table.room.openWatch(SMALL_PHONE),
  };
  async function check(state, headline) {
    for (const [device, page] of Object.entries(pages)) {
      await heading(page, headline);
      await inspect(page, `watch-forty-${state}-${device}`, { fullPage: true });
      assert.deepEqual(await page.evaluate(overlappingNames), []);
    }
    await assertFitsScreen(pages.projector);
  }

  await table.referee.send("start");
  await table.arrange({}, LONG_NAMES[2]);
  await table.referee.skipTo("ready");
  await check("ready", "Phones out!");
  assert.equal(await pages.projector.locator(".name-tag").count(), 40);
  await table.referee.send("end_game");
  await check("result", "White wins!");
});

fieldTest("names stay text on the board, in the commentary and in the result", async (field) => {
  const names = {
    red: ["<img src=x>", "</text><a>", "שלום עולם", "👩‍👩‍👧‍👦🎉"],
    white: ["<b>&amp;</b>", '"><script>', "Max", "Eva"],
  };
  const table = await Table.seat(field, names);
  const page = await table.room.openWatch();
  await table.pointEventfulRound(names);
  await table.reveal();
  await standsOn(page, "<img src=x>", 1);
  await sentence(page.getByRole("log"), "</text><a> is out, jumped by <b>&amp;</b>!");
  await table.referee.send("end_game");
  await heading(page, "White wins!");
  assert.deepEqual(Object.keys(await tally(page)).sort(), [...names.red, ...names.white].sort());
  assert.equal(await page.locator("body img, body script").count(), 0);
});

fieldTest("a Spanish browser gets a Spanish screen", async (field) => {
  const table = await Table.seat(field);
  const page = await table.room.openWatch({ ...SMALL_PHONE, locale: "es-MX" });
  await heading(page, "Escanea y juega");
  await table.pointEventfulRound();
  await table.reveal();
  await sentence(page, "Ana y Tom rebotan en la 8.");
  await inspect(page, "watch-spanish", { fullPage: true });
  await table.referee.send("end_game");
  await heading(page, "¡Ganan las Blancas!");
  await inspect(page, "watch-spanish-result", { fullPage: true });
});

fieldTest("a room that is gone, or never was, says what to do", async (field) => {
  const table = await Table.seat(field);
  const page = await table.room.openWatch();
  await heading(page, "Scan to play");
  await table.referee.send("delete_room");
  await page.getByRole("alert").getByText("The referee closed this room").waitFor();
  await page.reload();
  await page.getByRole("alert").getByText("No room has that code").waitFor();
  await inspect(page, "watch-unknown");
});

fieldTest(
  "one spectator too many is told why, and comes in when another leaves",
  { flags: ["--max-spectators", "1"] },
  async (field) => {
    const room = await field.createRoom();
    const first = await room.spectator();
    const page = await room.openWatch(PHONE);
    await page.getByRole("alert").getByText("Too many people are watching").waitFor();
    await inspect(page, "watch-full");

    first.close();
    await heading(page, "Scan to play");
  },
);

fieldTest("pieces keep their squares in a browser that drops their style", async (field) => {
  const table = await Table.seat(field);
  const page = await table.room.openWatch();
  await standsOn(page, "Sam", 29);
  const before = await piece(page, "Sam").boundingBox();
  await piece(page, "Sam").evaluate((element) => element.removeAttribute("style"));
  assert.deepEqual(await piece(page, "Sam").boundingBox(), before);
});

fieldTest("switching the voice on says what to do if it stays silent", async (field) => {
  const room = await field.createRoom();
  const page = await room.openWatch(PHONE);
  await page.getByRole("button", { name: "Voice" }).click();
  await page.getByText("switch off silent mode").waitFor();
});
