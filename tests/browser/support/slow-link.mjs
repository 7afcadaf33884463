// A relay on loopback between one device and the server, which makes every byte late.

import { once } from "node:events";
import { connect, createServer } from "node:net";

export class SlowLink {
  #sockets = new Set();
  #relay;

  /** A round trip takes `lag` milliseconds more, half of it each way. */
  constructor(serverPort, lag) {
    this.#relay = createServer({ noDelay: true }, (device) => {
      const server = connect({ host: "127.0.0.1", port: serverPort, noDelay: true });
      this.#forward(device, server, lag / 2);
      this.#forward(server, device, lag / 2);
    });
  }

  /** Resolves with the port that the device should use. */
  async open() {
    await once(this.#relay.listen(0, "127.0.0.1"), "listening");
    return this.#relay.address().port;
  }

  close() {
    this.#relay.close();
    for (const socket of this.#sockets) {
      socket.destroy();
    }
  }

  // Timers of one length fire in the order in which they were set.
  #forward(from, to, delay) {
    this.#sockets.add(from);
    from.on("data", (bytes) => setTimeout(() => to.write(bytes), delay));
    from.on("close", () => setTimeout(() => to.end(), delay));
    // A reset, or a write after the end. The close that follows is passed on.
    from.on("error", () => {});
  }
}
