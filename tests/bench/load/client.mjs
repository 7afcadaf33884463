import { once } from "node:events";
import WebSocket from "ws";

export async function openSocket(url) {
  const socket = new WebSocket(url.replace("http", "ws"), { perMessageDeflate: false });
  await once(socket, "open");
  // A server that is stopped resets its connections.
  socket.on("error", () => {});
  return socket;
}

export async function createRoom(origin, game = "tag") {
  const body = JSON.stringify({ game });
  return (await fetch(`${origin}/api/rooms`, { method: "POST", body })).json();
}

/** One connection to our server. A refusal, or a close that it did not ask for, ends the run. */
export class Client {
  state = {};
  /** Hears each `state` message, and its text. */
  onState = () => {};
  onDrop = () => {
    throw new Error("The server dropped a connection.");
  };
  #replies = [];
  #lastId = 0;
  #socket;

  static async connect(origin, code, hello) {
    const client = new Client(await openSocket(`${origin}/api/rooms/${code}/socket`));
    await client.send({ type: "hello", version: 1, ...hello });
    return client;
  }

  constructor(socket) {
    this.#socket = socket;
    socket.on("message", (data) => this.#hear(data.toString()));
    socket.on("close", () => this.onDrop());
  }

  /** Resolves with the acknowledgement. */
  send(command) {
    const text = JSON.stringify({ ...command, id: ++this.#lastId });
    this.sentBytes = text.length;
    this.#socket.send(text);
    return new Promise((resolve) => this.#replies.push(resolve));
  }

  close() {
    this.#socket.removeAllListeners("close").removeAllListeners("message").terminate();
  }

  #hear(text) {
    const message = JSON.parse(text);
    if (message.type === "state") {
      Object.assign(this.state, message);
      this.onState(message, text);
    } else if (message.type === "ack") {
      this.ackBytes = text.length;
      this.#replies.shift()(message);
    } else {
      throw new Error(`The server sent ${text}`);
    }
  }
}
