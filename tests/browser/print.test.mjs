import assert from "node:assert/strict";
import { heading, overfullSheets, sentence } from "./screen/reading.mjs";
import { fieldTest, inspect, LAPTOP, SMALL_PHONE, scanQr } from "./support/field.mjs";

const PUBLIC_URL = "http://play.test:8080";
const withAddress = { flags: ["--public-url", PUBLIC_URL] };

async function scanPoster(page, what) {
  await page.emulateMedia({ media: "print" });
  const contents = await scanQr(page.getByRole("img", { name: `QR code: ${what}` }));
  await page.emulateMedia({ media: null });
  return contents;
}

/** Within wide margins, as in a browser that ignores those that a page asks for. */
async function countPages(page, format) {
  await page.evaluate(() => {
    const [sheet] = document.styleSheets;
    const asking = [...sheet.cssRules].filter((rule) => rule instanceof CSSPageRule);
    for (const rule of asking) rule.style.cssText = "";
  });
  const margin = { top: "1in", bottom: "1in", left: "20mm", right: "20mm" };
  const pdf = await page.pdf({ format, margin });
  return pdf.toString("latin1").match(/\/Type \/Page\b/g).length;
}

fieldTest(
  "the poster's codes join the Wi-Fi, the game and the big screen",
  withAddress,
  async (field) => {
    const { code } = await field.createRoom();
    const page = await field.open(`/print?room=${code.toLowerCase()}`, LAPTOP);
    await sentence(page, code);
    await page.getByText("with your Camera app").waitFor();
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));

    await page.getByLabel("Wi-Fi name").fill("Café; <b>Field</b>");
    assert.equal(
      await scanPoster(page, "Join the Wi-Fi"),
      "WIFI:T:nopass;S:Café\\; <b>Field</b>;;",
    );
    await page.getByLabel("Wi-Fi name").fill("Field");
    await page.getByLabel("Wi-Fi password").fill('se:cr\\et,"1"');
    assert.equal(
      await scanPoster(page, "Join the Wi-Fi"),
      'WIFI:T:WPA;S:Field;P:se\\:cr\\\\et\\,\\"1\\";;',
    );
    assert.equal(await scanPoster(page, "Play"), `${PUBLIC_URL}/${code}`);
    assert.equal(await scanPoster(page, "Just watch"), `${PUBLIC_URL}/${code}/watch`);
    await inspect(page, "print-poster");

    assert.deepEqual(requests, []);
    const kept = await page.evaluate(() =>
      JSON.stringify([location.href, localStorage, sessionStorage, document.cookie]),
    );
    assert.doesNotMatch(kept, /Field|se:cr/);
  },
);

fieldTest(
  "tomorrow's room is made on the spot, for tomorrow's address",
  withAddress,
  async (field) => {
    const page = await field.open("/print", LAPTOP);
    const create = page.getByRole("button", { name: "Create the room now" });
    await create.waitFor();
    assert.equal(await scanPoster(page, "Play"), `${PUBLIC_URL}/`);
    await create.click();
    const dashboard = page.getByRole("link", { name: "Open the referee's dashboard" });
    const [, code, key] = /^\/(\w+)\/referee#key=(.+)$/.exec(await dashboard.getAttribute("href"));
    const referee = await field.room(code, key).referee();
    assert.equal(referee.state.room.status, "lobby");
    assert.ok(!(await page.locator(".kit-sheets").innerHTML()).includes(key));

    await page.reload();
    await dashboard.waitFor();
    const address = page.getByLabel("Address of this server");
    await address.fill("localhost:8080");
    await page.getByText("Phones cannot reach this address").waitFor();
    await address.fill("the laptop");
    await page.getByText("Type an address such as").waitFor();
    await address.fill(" 192.168.8.20:8080/ ");
    assert.equal(await scanPoster(page, "Play"), `http://192.168.8.20:8080/${code}`);
  },
);

fieldTest(
  "a server with a host key asks for it",
  { flags: ["--host-key", "open sesame"] },
  async (field) => {
    const page = await field.open("/print", LAPTOP);
    const create = page.getByRole("button", { name: "Create the room now" });
    await create.click();
    await page.getByText("That host key is wrong").waitFor();
    await page.getByLabel("Host key").fill("open sesame");
    await create.click();
    await page.getByRole("link", { name: "Open the referee's dashboard" }).waitFor();
  },
);

fieldTest("a code that no room has stays off the poster", async (field) => {
  const page = await field.open("/print?room=BBBBB", SMALL_PHONE);
  await page.getByText("No room has that code").waitFor();
  assert.equal(await page.locator(".poster-code").textContent(), "");
  await inspect(page, "print-small");
});

fieldTest("the floor plan follows the board and the size of a square", async (field) => {
  const page = await field.open("/print", LAPTOP);
  const side = page.getByLabel("Side of a square");
  const facts = () => page.locator(".plan dd").allTextContents();
  assert.equal(await side.inputValue(), "1.5");
  assert.deepEqual(await facts(), ["12 m", "16.97 m", "14 m × 14 m", "216 m"]);

  await page.getByRole("combobox", { name: "Board" }).selectOption("10");
  await side.fill("1,2");
  await page.getByText("Make a mark every 1.2 m").waitFor();
  assert.deepEqual(await facts(), ["12 m", "16.97 m", "14 m × 14 m", "264 m"]);
  await side.fill("150");
  await sentence(page, "Type a length from 0.5 m to 5 m.");
  await page.getByRole("combobox", { name: "Unit" }).selectOption("ft");
  await page.getByText("Make a mark every 5′").waitFor();
  assert.deepEqual(await facts(), ["50′", "70′ 9″", "56′ × 56′", "1100′"]);

  const cards = await page
    .locator(".square-card")
    .evaluateAll((all) => all.map((card) => card.ariaLabel));
  assert.deepEqual(
    cards,
    Array.from({ length: 50 }, (_, index) => `Square ${index + 1}`),
  );
});

fieldTest("each sheet takes one page of A4 or Letter, and parts can be left out", async (field) => {
  const { code } = await field.createRoom();
  const page = await field.open(`/print?room=${code}`, LAPTOP);
  await sentence(page, code);
  for (const title of ["Tag Checkers", "Play safely", "Floor plan", "Red's end", "White's end"]) {
    await heading(page, title);
  }
  await page.getByRole("img", { name: "IT", exact: true }).waitFor();
  assert.equal(await page.getByText("King", { exact: true }).count(), 8);
  assert.deepEqual(await overfullSheets(page), []);
  assert.deepEqual([await countPages(page, "A4"), await countPages(page, "Letter")], [40, 40]);

  await page.getByLabel("Square cards").uncheck();
  await page.evaluate(() => {
    window.print = () => document.body.setAttribute("data-printed", "");
  });
  await page.getByRole("button", { name: "Print 8 sheets" }).click();
  await page.locator("body[data-printed]").waitFor();
  assert.equal(await countPages(page, "A4"), 8);
});

fieldTest(
  "the Spanish kit fits its sheets, with the longest Wi-Fi name and password",
  async (field) => {
    const { code } = await field.createRoom();
    const page = await field.open(`/print?room=${code}`, { ...LAPTOP, locale: "es" });
    await sentence(page, code);
    await page.getByLabel("Números de las casillas").uncheck();
    await page.getByLabel("Nombre del wifi").fill("W".repeat(32));
    await page.getByLabel("Contraseña del wifi").fill("x".repeat(63));
    await heading(page, "Juega con cuidado");
    await sentence(page, "16,97 m");
    assert.deepEqual(await overfullSheets(page), []);
    await inspect(page, "print-spanish");
  },
);

fieldTest("the kit follows the game, and has every power's card for each side", async (field) => {
  const page = await field.open("/print", LAPTOP);
  await page.getByLabel("Square cards").uncheck();
  await page.getByLabel("Game").selectOption("Classic checkers");
  await heading(page, "Jumps and kings");
  assert.equal(await page.getByRole("img", { name: "IT", exact: true }).count(), 0);
  assert.equal(await page.getByLabel("Power cards").count(), 0);
  assert.deepEqual(await overfullSheets(page), []);

  await page.getByLabel("Game").selectOption("Enchanted Checkers");
  await page.getByText("Enchanted Checkers is by Lloyd Krassner.").waitFor();
  for (const side of ["red", "white"]) {
    const names = await page.locator(`.badge-${side} .power-name`).allTextContents();
    assert.deepEqual([new Set(names).size, names[0], names[35]], [36, "Latent", "Witch"]);
  }
  assert.deepEqual(await overfullSheets(page), []);
  assert.deepEqual([await countPages(page, "A4"), await countPages(page, "Letter")], [25, 25]);

  await page.getByRole("button", { name: "Create the room now" }).click();
  await page.waitForURL(/room=/);
  const view = await field.room(new URL(page.url()).searchParams.get("room")).view();
  assert.equal(view.room.settings.game, "enchanted");
});

fieldTest("a room's cards have its pool, its armies and its longest own power", async (field) => {
  const room = await field.createRoom({ game: "enchanted" });
  const parts = ["wizard", "orthogonal", "juxtapose"];
  const own = {
    id: "own_1",
    name: "W".repeat(20),
    sentence: "<b>Wow</b> ".repeat(12).trim(),
    parts,
  };
  const options = { own_powers: [own], pool: ["wizard", "own_1"], theme: "dragons_knights" };
  await room.referee({ options });
  const page = await field.open(`/print?room=${room.code}`, { ...LAPTOP, locale: "es" });
  await sentence(page, own.sentence);
  const owners = await page.locator(".badge-owner").allInnerTexts();
  assert.deepEqual(
    owners.map((owner) => owner.trim()),
    ["Dragones", "Dragones", "Caballeros", "Caballeros"],
  );
  assert.deepEqual(await overfullSheets(page), []);
  await inspect(page, "print-powers");
});

async function openThemedKit(field, options) {
  const room = await field.createRoom({ game: "enchanted" });
  await room.referee({ options });
  return field.open(`/print?room=${room.code}`, LAPTOP);
}

fieldTest("the signs, the plan and the square cards name the room's armies", async (field) => {
  const page = await openThemedKit(field, { theme: "trolls_fairies" });
  await heading(page, "Trolls' end");
  await heading(page, "Fairies' end");
  await sentence(page, "The start for Trolls, and the far row for Fairies.");
  await sentence(page.locator(".plan"), "Trolls' end");
  await sentence(page.getByRole("img", { name: "Square 1", exact: true }), "▼ Fairies' end");
  assert.doesNotMatch(await page.locator(".kit-sheets").textContent(), /Red|White/);

  await page.getByLabel("Game").selectOption("Classic checkers");
  await heading(page, "Red's end");
  assert.doesNotMatch(await page.locator(".kit-sheets").textContent(), /Trolls|Fairies/);
});

fieldTest("the longest names of armies fit every sheet", async (field) => {
  const [unbroken, spaced] = ["W".repeat(20), "WWWWWW WWWWWW WWWWWW"];
  const page = await openThemedKit(field, { theme: "own", red_name: spaced, white_name: unbroken });
  await heading(page, `${unbroken}'s end`);
  assert.deepEqual(await overfullSheets(page), []);

  const card = page.getByRole("img", { name: "Square 1", exact: true });
  const map = await card.locator(".grid").boundingBox();
  const end = await card.getByText(unbroken).boundingBox();
  assert.ok(end.x > map.x + map.width, "the name runs into the map");
});
