// The single page on a static web host.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { startFirefox } from "../../browser/engines/firefox.mjs";
import { Programs } from "../../browser/engines/program.mjs";
import { Screen } from "../../browser/engines/screen.mjs";
import { startWebKit } from "../../browser/engines/webkit.mjs";
import { sees } from "../../browser/support/dashboard.mjs";
import { fieldTest, LAPTOP } from "../../browser/support/field.mjs";
import { playComputer } from "../../browser/support/one-page.mjs";
import { eventually } from "../../browser/support/patience.mjs";
import { reportErrors } from "../../browser/support/surveillance.mjs";

const dist = new URL("../../../build/dist/", import.meta.url);
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".json": "application/json" };

/** Serves the site in a folder, as GitHub Pages does. `asked` lists the requests. */
async function serveSite(t) {
  const asked = [];
  const server = createServer(async ({ url }, response) => {
    asked.push(url);
    const name = url.endsWith("/") ? "index.html" : basename(url);
    const body = await readFile(new URL(`site/${name}`, dist)).catch(() => null);
    response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(name)] ?? "image/png" });
    response.end(body);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const stop = () => server.close().closeAllConnections();
  t.after(stop);
  return { url: `http://127.0.0.1:${server.address().port}/checkers/`, asked, stop };
}

test("the page is at most 1.5 MB compressed", async () => {
  assert.ok(gzipSync(await readFile(new URL("livingboard.html", dist))).length <= 1_500_000);
});

fieldTest("the server offers the same page for download", async (field) => {
  const page = await field.open("/");
  const link = page.getByRole("link", { name: /^Download the game/ });
  const [download] = await Promise.all([page.waitForEvent("download"), link.click()]);
  assert.equal(download.suggestedFilename(), "livingboard.html");
  const [got, released] = [await download.path(), new URL("livingboard.html", dist)];
  assert.ok((await readFile(got)).equals(await readFile(released)));
});

fieldTest("the site has a manifest, and starts again with its host gone", async (field, t) => {
  const site = await serveSite(t);
  const device = await field.device(LAPTOP);
  await reportErrors(device, (fault) => field.faults.push(fault));
  const page = await device.newPage();
  await page.goto(site.url);
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  const devtools = await device.newCDPSession(page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  for (const { src } of JSON.parse(data).icons) assert.ok((await fetch(site.url + src)).ok, src);
  await playComputer(page);

  site.stop();
  await page.close();
  const later = await device.newPage();
  await later.goto(site.url);
  await later.getByRole("link", { name: /^Play in room/ }).click();
  await sees(later, "Your game is back");
});

/** The name of a control that plays on, or true at the end. It runs in the page. */
function nextToTap() {
  const square = (states) => document.querySelector(`.input-squares :is(${states})`);
  const next = square("[data-state=lit]") ?? square("[data-state=movable], [data-state=urged]");
  return document.querySelector(".result") ? true : next?.getAttribute("aria-label");
}

for (const [engine, start] of Object.entries({ WebKit: startWebKit, Firefox: startFirefox })) {
  test(`${engine} plays the computer to the end, through a reload`, async (t) => {
    const site = await serveSite(t);
    const programs = await Programs.create();
    t.after(() => programs.stop());
    const openWindow = await start(programs);
    const screen = new Screen(await openWindow(`${site.url}livingboard.html`, LAPTOP));
    for (const name of ["Classic", "Play the computer", "Board and rules", "6 × 6", "Play$"]) {
      await screen.tap(name);
    }
    for (let taps = 0; ; taps++) {
      const next = await eventually(() => screen.run(nextToTap), "a move");
      if (next === true) break;
      if (taps === 4) {
        await screen.run(() => setTimeout(() => location.reload()));
        await eventually(() => screen.sees("Your game is back").then(() => true), "the reload");
        await screen.tap("Play on");
      } else {
        await screen.tap(`${next}$`);
      }
    }
    await screen.screenshot(`one-page-${engine}`);
    await screen.sees("Rematch");
    assert.deepEqual([...new Set(site.asked)], ["/checkers/livingboard.html"]);
  });
}
