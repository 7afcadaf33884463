// A relay on loopback that stands for one slow link, which all of its connections share.

import { once } from "node:events";
import { connect, createServer } from "node:net";

const SEGMENT_BYTES = 1448;
/** IP and TCP, with timestamps. */
const HEADER_BYTES = 52;

/** One direction: a single queue with no limit, and then the delay. Nothing is lost. */
class Lane {
  #freeAt = 0;
  #queue = [];

  constructor(bitsPerSecond, delay) {
    Object.assign(this, { bitsPerSecond, delay });
  }

  carry(bytes, arrive) {
    const bits = 8 * (bytes + HEADER_BYTES * Math.max(1, Math.ceil(bytes / SEGMENT_BYTES)));
    this.#freeAt = Math.max(this.#freeAt, performance.now()) + (1000 * bits) / this.bitsPerSecond;
    if (this.#queue.push({ at: this.#freeAt + this.delay, arrive }) === 1) this.#deliver();
  }

  #deliver() {
    while (this.#queue[0]?.at <= performance.now()) this.#queue.shift().arrive();
    if (this.#queue.length === 0) return;
    setTimeout(() => this.#deliver(), this.#queue[0].at - performance.now());
  }
}

function forward(from, to, lane) {
  from.on("data", (bytes) => lane.carry(bytes.length, () => to.write(bytes)));
  from.on("close", () => lane.carry(0, () => to.end()));
  // A reset, or a write after the end. The close that follows is passed on.
  from.on("error", () => {});
}

/** Resolves with the port to use in place of the server's. `roundTrip` is in milliseconds. */
export async function shareLink(serverPort, { bitsPerSecond, roundTrip }) {
  const [up, down] = [0, 1].map(() => new Lane(bitsPerSecond, roundTrip / 2));
  const relay = createServer({ noDelay: true }, (device) => {
    const server = connect({ host: "127.0.0.1", port: serverPort, noDelay: true });
    device.on("error", () => {});
    forward(server, device, down);
    // TCP's handshake crosses the link before the device may speak.
    up.carry(0, () => setImmediate(() => down.carry(0, () => forward(device, server, up))));
  });
  await once(relay.listen(0, "127.0.0.1").unref(), "listening");
  return relay.address().port;
}
