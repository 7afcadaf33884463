// What a class of 40 feels on one slow link. One phone is Chromium, and the rest are scripted.

import { execFileSync } from "node:child_process";
import { Agent, get } from "node:http";
import { gunzipSync } from "node:zlib";
import { borrowChromium, FIELD_HOST, returnChromium } from "../../browser/support/chromium.mjs";
import { percentile } from "../figures.mjs";
import { Client, createRoom } from "../load/client.mjs";
import { startOurs } from "../load/servers.mjs";
import { shareLink } from "../load/shared-link.mjs";

const LINK = { bitsPerSecond: 5_000_000, roundTrip: 100 };
const PHONES = 40;
const SLOWDOWN = 4;
const ARRIVALS = 5;
const ROUNDS = 100;

/** About as long as a browser's. */
const HEADERS = { "Accept-Encoding": "gzip", "User-Agent": "x".repeat(330) };

function fetchThrough(agent, url) {
  return new Promise((resolve, reject) => {
    get(url, { agent, headers: HEADERS }, async (response) => {
      resolve(String(gunzipSync(Buffer.concat(await response.toArray()))));
    }).on("error", reject);
  });
}

/** Loads what the page does, in its order, with an empty cache, and then greets the room. */
async function arriveScripted(origin, code) {
  const agent = new Agent({ keepAlive: true, maxSockets: 6 });
  const load = (path) => fetchThrough(agent, origin + path);
  const html = await load(`/${code}`);
  const [icon, chooser, ...others] = [...html.matchAll(/(?:src|href)="(.+?)"/g)].map((at) => at[1]);
  const words = load(chooser).then(() => load(/data-en="(.+?)"/.exec(html)[1]));
  await Promise.all([words, ...others.map(load)]);
  const hello = { role: "player", features: ["walks", "taps", "guesses"] };
  const loadedAt = Date.now();
  const [phone] = await Promise.all([Client.connect(origin, code, hello), load(icon)]);
  agent.destroy();
  return { phone, loadedAt, greetedAt: Date.now() };
}

/** Notes when the name field is painted, and how long each tap takes to show as received. */
function keepTimes() {
  const whenPainted = (selector, note) =>
    new MutationObserver((_, observer) => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(note));
    }).observe(document, { subtree: true, childList: true, attributes: true });
  window.named = new Promise((resolve) => whenPainted(".join input", () => resolve(Date.now())));
  addEventListener(
    "click",
    ({ timeStamp }) => {
      window.received = new Promise((resolve) =>
        whenPainted(".placard-grass", () => resolve(performance.now() - timeStamp)),
      );
    },
    true,
  );
}

/** All open a new room's link in the same instant. */
async function arrive(browser, server, port) {
  const { code, referee_key: key } = await createRoom(server.origin);
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, locale: "en-US" });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.addInitScript(keepTimes);

  const start = Date.now();
  const [, ...scripted] = await Promise.all([
    page.goto(`http://${FIELD_HOST}:${port}/${code}`),
    ...Array.from({ length: PHONES - 1 }, () => arriveScripted(`http://127.0.0.1:${port}`, code)),
  ]);
  const last = (moment) => Math.max(...scripted.map((one) => one[moment])) - start;
  const times = {
    named: (await page.evaluate(() => window.named)) - start,
    loaded: last("loadedAt"),
    greeted: last("greetedAt"),
  };
  return { code, key, page, phones: scripted.map(({ phone }) => phone), ...times };
}

/** In each round, the scripted phones all answer in the instant of the browser's tap. */
async function timeTaps({ code, key, page, phones }, origin) {
  const referee = await Client.connect(origin, code, { role: "referee", key });
  await page.getByRole("textbox").fill("Kim");
  await page.keyboard.press("Enter");
  await page.getByRole("heading", { name: "Kim" }).waitFor();
  const join = async (phone, index) =>
    Object.assign(phone, await phone.send({ type: "join", name: `Player ${index}` }));
  await Promise.all(phones.map(join));
  const options = { stage_one: false, fuse: 0, max_rounds: 0 };
  await referee.send({ type: "configure", pace: "manual", options });
  await referee.send({ type: "start" });

  const [inBrowser, scripted] = [[], []];
  async function stay(phone) {
    const choice = phone.state.you[0].choices.find(({ kind }) => kind === "stay").id;
    const start = performance.now();
    await phone.send({
      type: "answer",
      seat: phone.seat,
      prompt: phone.state.phase.prompt,
      choice,
    });
    scripted.push(performance.now() - start);
  }
  for (let round = 0; round < ROUNDS; ++round) {
    do await referee.send({ type: "skip" });
    while (referee.state.phase.kind !== "orders");
    await Promise.all(phones.map((phone) => phone.send({ type: "ping" })));
    await page.locator(".tap-cover").waitFor({ state: "detached" });
    const { x, y } = await page.locator("button.pad-centre").boundingBox();
    await Promise.all([...phones.map(stay), page.mouse.click(x + 20, y + 20)]);
    inBrowser.push(await page.evaluate(() => window.received));
  }
  referee.close();
  return { inBrowser, scripted };
}

export async function field() {
  // A phone's processor is its own. The server, which is nearly idle here, shares one with it.
  execFileSync("taskset", ["-pc", "0,1", String(process.pid)]);
  const server = await startOurs();
  const port = await shareLink(Number(new URL(server.origin).port), LINK);
  const browser = await borrowChromium();
  const arrivals = [];
  let taps;
  for (let run = 1; run <= ARRIVALS; ++run) {
    const room = await arrive(browser, server, port);
    arrivals.push(room);
    if (run === ARRIVALS) taps = await timeTaps(room, server.origin);
    for (const phone of room.phones) phone.close();
    await room.page.close();
  }
  returnChromium();
  await server.stop();
  return {
    field_name_ms_browser: arrivals.map(({ named }) => named),
    field_last_loaded_ms: arrivals.map(({ loaded }) => loaded),
    field_last_in_room_ms: arrivals.map(({ greeted }) => greeted),
    field_tap_ms_browser: taps.inBrowser,
    field_tap_p99_ms_browser: percentile(taps.inBrowser, 99),
    field_tap_p99_ms_scripted: percentile(taps.scripted, 99),
  };
}
