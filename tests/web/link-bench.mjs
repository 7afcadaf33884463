// A Link on fake wires and a fake timer, so that minutes of silence take no time.

import { importSource } from "./source.mjs";

const { Link } = await importSource("shared/link/link.ts");
const { NO_ORDERS } = await importSource("shared/link/orders.ts");

/** Lets promise callbacks run. */
const settle = () => new Promise(setImmediate);

const ROOM = { code: "BCDFG", status: "playing", games: 1, pause: null, settings: {} };
const CHOICES = [0, 1, 2].map((id) => ({ id, kind: "step", path: [13 + id] }));

/** The sections of a room that asks seat 1 for its order. */
export function round(prompt, own = {}) {
  return {
    room: ROOM,
    phase: { kind: "orders", prompt, remaining_ms: 15_000 },
    you: [{ seat: 1, choices: CHOICES, ...own }],
  };
}

/** One attempt to connect, as the server sees it. */
class Wire {
  sent = [];
  closed = false;

  constructor(route, events) {
    this.route = route;
    this.events = events;
  }

  send(command) {
    this.sent.push(command);
  }

  close() {
    this.closed = true;
  }

  sentOf(type) {
    return this.sent.filter((command) => command.type === type);
  }

  async say(message) {
    this.events.received(message);
    await settle();
  }

  ackLatest() {
    return this.say({ type: "ack", id: this.sent.at(-1).id });
  }

  async accept(sections = round(1)) {
    this.events.opened();
    await this.say({ type: "state", snapshot: true, ...sections });
    await this.ackLatest();
  }

  async cut(refusal) {
    this.events.closed(refusal);
    await settle();
  }
}

export class Bench {
  now = 0;
  visible = true;
  wires = [];
  #stored = JSON.stringify(NO_ORDERS);
  #timers = new Set();

  /** The fakes last until the test `t` ends. */
  constructor(t) {
    t.mock.method(performance, "now", () => this.now);
    t.mock.method(globalThis, "clearTimeout", (timer) => this.#timers.delete(timer));
    t.mock.method(globalThis, "setTimeout", (action, ms) => {
      const timer = { action, at: this.now + ms };
      this.#timers.add(timer);
      return timer;
    });
    this.reload();
  }

  /** Starts a page anew, with nothing but what the last one stored. */
  reload() {
    this.link?.hangUp();
    const route = (name) => (events) => {
      this.wires.push(new Wire(name, events));
      return this.wire;
    };
    this.link = new Link({
      routes: { socket: route("socket"), polling: route("polling") },
      greeting: () => ({ role: "player", tokens: ["token"] }),
      isVisible: () => this.visible,
      orders: JSON.parse(this.#stored),
      keep: (orders) => {
        this.#stored = JSON.stringify(orders);
      },
      changed: () => {},
    });
    this.link.connect();
  }

  get wire() {
    return this.wires.at(-1);
  }

  get view() {
    return this.link.view;
  }

  get idle() {
    return this.#timers.size === 0;
  }

  /** Jumps to the next timer and fires it. Resolves with the time that passed. */
  async nextTimer() {
    const [timer] = [...this.#timers].sort((a, b) => a.at - b.at);
    const passed = timer.at - this.now;
    this.#timers.delete(timer);
    this.now = timer.at;
    timer.action();
    await settle();
    return passed;
  }

  /** Cuts the wire, and waits for the next attempt. */
  async dropAndRedial() {
    await this.wire.cut();
    return this.nextTimer();
  }
}
