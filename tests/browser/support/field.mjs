// The entry to the browser tests: `fieldTest` gives each test a server and a browser to itself.
//
// LIVINGBOARD_BIN            the program; build/dev/livingboard by default
// LIVINGBOARD_PAGES          pages for it to serve instead of its own
// LIVINGBOARD_CHROMIUM       the browser; found on the PATH by default
// LIVINGBOARD_SCREENSHOTS    a folder for screenshots, those of failed tests too
// LIVINGBOARD_TEST_PATIENCE  milliseconds that a wait may take

import assert from "node:assert/strict";
import { test } from "node:test";
import { borrowChromium, FIELD_HOST, returnChromium } from "./chromium.mjs";
import { Client } from "./client.mjs";
import { PHONE } from "./devices.mjs";
import { screenshot } from "./inspect.mjs";
import { PATIENCE } from "./patience.mjs";
import { Room } from "./room.mjs";
import { Server } from "./server.mjs";
import { SlowLink } from "./slow-link.mjs";
import { apiFaults, surveil } from "./surveillance.mjs";

export * from "./devices.mjs";
export { doubleTap } from "./double-tap.mjs";
export { assertAccessible, inspect, screenshot } from "./inspect.mjs";
export {
  assertFits,
  BIG_SCREENS,
  inspectEverywhere,
  LAPTOP_SCREENS,
  PHONE_SCREENS,
} from "./layout.mjs";
export { scanQr } from "./qr.mjs";

export class Field {
  /** Offences seen so far. Any that remain at the end fail the test. */
  faults = [];
  #onFault = (fault) => this.faults.push(fault);
  #browser;
  #contexts = [];
  #clients = [];
  #links = [];

  constructor(browser, flags) {
    this.#browser = browser;
    this.server = new Server(flags, this.#onFault);
  }

  /** Where pages find the server. */
  get origin() {
    return `http://${FIELD_HOST}:${this.server.port}`;
  }

  /** The JSON at `path`, or the answer to posting `body` there. A refusal throws. */
  async api(path, body) {
    const headers = { "Content-Type": "application/json" };
    const request = body && { method: "POST", headers, body: JSON.stringify(body) };
    const response = await fetch(this.server.origin + path, request);
    const answer = await response.json();
    this.faults.push(...apiFaults(path, response.ok, answer));
    assert.ok(response.ok, `${path} answered ${response.status} ${JSON.stringify(answer)}`);
    return answer;
  }

  async createRoom(request = { game: "tag" }) {
    const { code, referee_key } = await this.api("/api/rooms", request);
    return this.room(code, referee_key);
  }

  /** A room that exists already, such as one that a page has made. */
  room(code, key) {
    return new Room(this, code, key);
  }

  async connect(code, greeting) {
    const url = `ws://127.0.0.1:${this.server.port}/api/rooms/${code}/socket`;
    const client = new Client(url, this.#onFault);
    this.#clients.push(client);
    await client.hello(greeting);
    return client;
  }

  /** A browser with storage of its own, and no page yet. */
  async device(options) {
    const context = await this.#browser.newContext({
      locale: "en-US",
      reducedMotion: "reduce",
      ...options,
    });
    this.#contexts.push(context);
    context.setDefaultTimeout(PATIENCE);
    return context;
  }

  /**
   * Opens `path` on a new device, with storage of its own. Besides Playwright's context options,
   * `prepare(page)` runs before the page loads, `host` may be "localhost", and `lag` adds that
   * many milliseconds to each round trip.
   */
  async open(path, { prepare, host = FIELD_HOST, lag, ...device } = PHONE) {
    const address = `${host}:${lag ? await this.relay(lag) : this.server.port}`;
    const context = await this.device({ baseURL: `http://${address}`, ...device });
    await surveil(context, address, this.#onFault);
    const page = await context.newPage();
    await prepare?.(page);
    await page.goto(path);
    assert.equal(await page.evaluate(() => window.isSecureContext), host !== FIELD_HOST);
    return page;
  }

  /** Resolves with another port for the server, on which a round trip takes `lag` ms more. */
  relay(lag) {
    const link = new SlowLink(this.server.port, lag);
    this.#links.push(link);
    return link.open();
  }

  async photograph(name) {
    const pages = this.#contexts.flatMap((context) => context.pages());
    await Promise.allSettled(pages.map((page, index) => screenshot(page, `${name}-${index}`)));
  }

  async close() {
    for (const connection of [...this.#clients, ...this.#links]) {
      connection.close();
    }
    await Promise.all(this.#contexts.map((context) => context.close()));
    await this.server.dispose();
  }
}

/** Declares a test: `fieldTest(name, body)` or `fieldTest(name, { flags }, body)`. */
export function fieldTest(name, ...rest) {
  const body = rest.pop();
  const { flags = [] } = rest[0] ?? {};

  test(name, async (t) => {
    const browser = borrowChromium();
    t.after(returnChromium);
    const field = new Field(await browser, flags);
    try {
      await field.server.start();
      await body(field, t);
    } catch (error) {
      await field.photograph(`failed-${name.replace(/\W+/g, "-")}`);
      for (const fault of field.faults) {
        t.diagnostic(fault);
      }
      throw error;
    } finally {
      await field.close();
    }
    assert.ok(field.faults.length === 0, field.faults.join("\n\n"));
  });
}
