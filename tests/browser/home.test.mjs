import assert from "node:assert/strict";
import {
  fieldTest,
  inspectEverywhere,
  PHONE_SCREENS,
  PROJECTOR,
  SMALL_PHONE,
} from "./support/field.mjs";
import { button, seeAlert, seeHeading, seeSquare, WITH_CLOCK } from "./support/phone.mjs";

async function enterCode(page, code) {
  await page.getByLabel("Room code").fill(code);
  await page.keyboard.press("Enter");
}

fieldTest(
  "home explains the game in three pictures, and leads to the kit and replays",
  async (field) => {
    const page = await field.open("/", PROJECTOR);
    const steps = page.getByRole("listitem").filter({ has: page.locator("svg") });
    assert.deepEqual(await steps.getByRole("heading").allTextContents(), [
      "Be a piece",
      "Tag someone",
      "Everyone points",
    ]);
    await inspectEverywhere(page, "home-large");

    for (const [name, path] of [
      ["Print the floor kit", "/print"],
      ["Open a replay", "/replay"],
    ]) {
      assert.equal(await page.getByRole("link", { name }).getAttribute("href"), path);
    }
  },
);

fieldTest("a code is taken in any spelling, and a wrong one says what to do", async (field) => {
  const room = await field.createRoom();
  const page = await field.open("/", SMALL_PHONE);
  await enterCode(page, "bc");
  await seeAlert(page, "A code has five letters");
  await enterCode(page, room.code === "BBBBB" ? "CCCCC" : "BBBBB");
  await seeAlert(page, "Check the five letters with the referee");
  await inspectEverywhere(page, "home-wrong-code");

  await enterCode(page, ` ${room.code.slice(0, 2)}-${room.code.slice(2)} `.toLowerCase());
  await seeHeading(page, `Room ${room.code}`);
});

fieldTest("home leads back to the rooms that this browser hosts or plays in", async (field) => {
  const page = await field.open("/");
  await button(page, "Host a game").click();
  await page.waitForURL(/\/referee/);
  const code = new URL(page.url()).pathname.split("/")[1];
  await page.goto(`/${code}`);
  await page.getByLabel("Your name").fill("Kim");
  await button(page, "Join").click();
  await seeSquare(page, 1);

  await page.goto("/");
  await page.getByRole("link", { name: `Referee in room ${code}` }).waitFor();
  assert.equal(await page.getByLabel("Host key").count(), 0);
  await inspectEverywhere(page, "home-rooms");
  await page.getByRole("link", { name: `Play in room ${code}` }).click();
  await seeHeading(page, "Kim");

  await page.goto("/");
  await page.getByRole("link", { name: `Referee in room ${code}` }).click();
  await page.getByText("Kim").first().waitFor();
  assert.equal(new URL(page.url()).pathname, `/${code}/referee`);
});

fieldTest(
  "a server with a host key asks for it",
  { flags: ["--host-key", "whistle"] },
  async (field) => {
    const page = await field.open("/", { ...SMALL_PHONE, locale: "es-MX" });
    await page.getByLabel("Clave de anfitrión").fill("trumpet");
    await button(page, "Crear una sala").click();
    await seeAlert(page, "La clave de anfitrión no es correcta");
    assert.equal(await page.locator("html").getAttribute("lang"), "es");
    await inspectEverywhere(page, "home-host-key-es");

    await page.getByLabel("Clave de anfitrión").fill("whistle");
    await button(page, "Crear una sala").click();
    await page.waitForURL(/\/referee/);
  },
);

for (const busy of [false, true]) {
  fieldTest(
    `a click on what was scrolled under the pointer counts, on a ${busy ? "changing" : "still"} page`,
    { flags: ["--host-key", "whistle"] },
    async (field) => {
      const page = await field.open("/", { ...SMALL_PHONE, ...WITH_CLOCK });
      const key = page.getByLabel("Host key");
      await key.evaluate((input) => input.scrollIntoView({ block: "center" }));
      const from = await key.boundingBox();
      const to = await button(page, "Host a game").boundingBox();
      const click = () => page.mouse.click(from.x + 50, from.y + 20);
      await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));
      await click();
      await page.keyboard.type("whistle");
      await page.evaluate(
        (top) =>
          new Promise((resolve) => {
            addEventListener("scroll", resolve);
            scrollBy({ top });
          }),
        to.y - from.y,
      );
      if (busy) await page.evaluate(() => document.body.classList.add("changed"));
      await click();
      await page.waitForURL(/\/referee/);
    },
  );
}

fieldTest("on a phone on its side, what went wrong comes into sight", async (field) => {
  const page = await field.open("/", { viewport: PHONE_SCREENS.landscape });
  await enterCode(page, "bc");
  await page.waitForFunction(() => {
    const alert = document.querySelector("[role=alert]");
    return alert && Math.floor(alert.getBoundingClientRect().bottom) <= innerHeight;
  });
});

fieldTest(
  "the choices for a game of captains reach its room, and are remembered",
  async (field) => {
    const page = await field.open("/", SMALL_PHONE);
    await page.getByText("Enchanted Checkers").tap();
    await button(page, "Play the computer").tap();
    await inspectEverywhere(page, "home-computer");
    await page.getByText("Board and rules").click();
    for (const name of ["White", "Simple", "6 × 6", "As written", "Draft", "A table"]) {
      await page.getByRole("radio", { name, exact: true }).click();
    }
    await inspectEverywhere(page, "home-computer-more");
    await button(page, "Play").click();
    await page.waitForURL(/\/play/);

    const code = new URL(page.url()).pathname.split("/")[1];
    const spectator = await field.room(code).spectator();
    await spectator.until(({ room }) => room.status === "playing");
    const { room, seats } = spectator.state;
    const { game, bot_level, size, played_on, options } = room.settings;
    assert.deepEqual(
      [game, bot_level, size, played_on, options.deal, options.turn_limit],
      ["enchanted", "simple", 6, "table", "draft", false],
    );
    assert.equal(seats.find(({ captain }) => captain).side, "white");

    await page.goto("/");
    await button(page, "Play the computer").tap();
    assert.ok(await page.getByRole("radio", { name: "Simple" }).isChecked());
    await page.getByRole("link", { name: `Play in room ${code}` }).click();
    await page.waitForURL(/\/play/);
  },
);

fieldTest("the first move against the computer is two taps from the start page", async (field) => {
  const page = await field.open("/", SMALL_PHONE);
  await button(page, "Play the computer").tap();
  await button(page, "Play").tap();
  await page.waitForURL(/\/play/);
  await page.locator('button[data-square="11"]').click();
  await page.locator('button[data-square="15"]').click();
  const spectator = await field.room(new URL(page.url()).pathname.split("/")[1]).spectator();
  await spectator.until(({ position }) => position.squares[10] === 15);
});

fieldTest("a friend who types the code is offered the other side", async (field) => {
  const host = await field.open("/", SMALL_PHONE);
  await button(host, "Play a friend").tap();
  await inspectEverywhere(host, "home-friend");
  await button(host, "Send a link").click();
  await host.waitForURL(/\/play/);
  const code = new URL(host.url()).pathname.split("/")[1];
  const spectator = await field.room(code).spectator();
  await spectator.until(({ seats }) => seats.length === 1);

  await button(host, "Copy").click();
  await button(host, "Copied").waitFor();

  const friend = await field.open("/", SMALL_PHONE);
  await enterCode(friend, code);
  await friend.getByRole("button", { name: /White/ }).click();
  await spectator.until(({ room }) => room.status === "playing");
});
