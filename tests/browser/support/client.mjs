// A scripted referee, phone or spectator on a plain WebSocket: far cheaper than a page.

import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import WebSocket from "ws";
import { PATIENCE } from "./patience.mjs";
import { schemaFault } from "./schema.mjs";

export class Client {
  /** The latest copy of each section of the state. */
  state = {};
  /** Every message received, oldest first. */
  messages = [];
  /** The first seat that it joined or claimed, and that seat's token. */
  seat;
  token;
  closed = false;
  #socket;
  #changes = new EventEmitter().setMaxListeners(0);
  #replies = new Map();
  #lastId = 0;
  #onFault;

  /**
   * `to` is an address, or something that behaves like a WebSocket. `onFault` hears of each
   * message, in either direction, that breaks the schema.
   */
  constructor(to, onFault, socketOptions = {}) {
    this.#onFault = onFault;
    this.#socket = to.send ? to : new WebSocket(to, { perMessageDeflate: false, ...socketOptions });
    this.#socket.on("message", (data) => this.#receive(JSON.parse(data)));
    // A killed server resets its sockets. The close that follows tells the test.
    this.#socket.on("error", () => {});
    this.#socket.on("close", () => {
      this.closed = true;
      this.#changes.emit("change");
    });
  }

  async hello(greeting) {
    await once(this.#socket, "open");
    await this.send("hello", { version: 1, ...greeting });
  }

  /** Sends a command and resolves with its reply, an `ack` or an `error`. */
  async attempt(type, fields = {}) {
    const id = ++this.#lastId;
    const command = { type, id, ...fields };
    this.#check("Command", command);
    this.#socket.send(JSON.stringify(command));
    return this.until(() => this.#replies.get(id), `a reply to ${JSON.stringify(command)}`);
  }

  /** Sends a command and resolves with its `ack`. A refusal throws. */
  async send(type, fields = {}) {
    const reply = await this.attempt(type, fields);
    if (reply.type === "error") {
      throw new Error(`${type} ${JSON.stringify(fields)} was refused: ${JSON.stringify(reply)}`);
    }
    if (reply.seat && !this.seat) {
      this.seat = reply.seat;
      this.token = reply.token;
    }
    return reply;
  }

  /** Resolves with the first truthy value of `condition(state)`, tried now and at each message. */
  until(condition, description = String(condition)) {
    return new Promise((resolve, reject) => {
      const settle = (how, value) => {
        clearTimeout(timer);
        this.#changes.off("change", check);
        how(value);
      };
      const giveUp = (why) => {
        const state = JSON.stringify(this.state);
        settle(reject, new Error(`${why} while waiting for ${description}\nState: ${state}`));
      };
      const check = () => {
        try {
          const value = condition(this.state);
          if (value) {
            settle(resolve, value);
          } else if (this.closed) {
            giveUp("The socket closed");
          }
        } catch (error) {
          settle(reject, error);
        }
      };
      const timer = setTimeout(() => giveUp("Time ran out"), PATIENCE).unref();
      this.#changes.on("change", check);
      check();
    });
  }

  /** Resolves with the phase, once it is of one of these kinds. */
  untilPhase(...kinds) {
    return this.until(({ phase }) => kinds.includes(phase?.kind) && phase, `phase ${kinds}`);
  }

  /** Ends the phase that is open, as a referee. */
  skip() {
    const { prompt, kind } = this.state.phase;
    return this.send("skip", { prompt, phase: kind });
  }

  /** Skips phases, as a referee, until one of these kinds is open. */
  async skipTo(...kinds) {
    await this.send("ping");
    while (!kinds.includes(this.state.phase.kind)) {
      const { prompt, kind } = this.state.phase;
      const reply = await this.attempt("skip", { prompt, phase: kind });
      // The countdown and the pointing end by themselves at any pace, perhaps just before the skip.
      assert.ok(reply.type === "ack" || reply.code === "stale_prompt", JSON.stringify(reply));
    }
    return this.state.phase;
  }

  /** Waits until the seat has a choice that `matches`, and answers with it. */
  async choose(matches = () => true, seat = this.seat) {
    const choice = await this.until(() => this.own(seat)?.choices?.find(matches), `${matches}`);
    await this.send("answer", { seat, prompt: this.state.phase.prompt, choice: choice.id });
    return choice;
  }

  /** What only the holder of a seat sees. */
  own(seat = this.seat) {
    return this.state.you?.find((own) => own.seat === seat);
  }

  /** The roster's entry for a name, with the `square` on which its piece now stands. */
  named(name) {
    const seat = this.state.seats.find((entry) => entry.name === name);
    return seat && { ...seat, square: this.state.position?.squares[seat.piece] };
  }

  /** Drops the connection without a goodbye, as a phone out of range does. */
  close() {
    this.#socket.terminate();
  }

  #receive(message) {
    this.#check("ServerMessage", message);
    this.messages.push(message);
    const { type, snapshot: _, ...sections } = message;
    if (type === "state") {
      this.state = { ...this.state, ...sections };
    } else if (type === "ack" || type === "error") {
      this.#replies.set(message.id, message);
    }
    this.#changes.emit("change");
  }

  #check(definition, message) {
    const fault = schemaFault(definition, message);
    if (fault) {
      this.#onFault(fault);
    }
  }
}
