// What both peers do in place of a game: they answer as our server did in a recording.

import { readFileSync } from "node:fs";
// `ws`, which Colyseus uses too, would silently do without it.
import "bufferutil";

/** The bytes that a message has besides its padding, in JSON. */
const FRAME = JSON.stringify({ type: "state", pad: "" }).length;

const beats = JSON.parse(readFileSync(process.argv[2], "utf8")).flat();
for (const news of beats.flatMap((beat) => beat.news)) {
  news.pad = "x".repeat(Math.max(news.size - FRAME, 0));
}

/** One room's place in the recording. */
export class Script {
  #beat = 0;
  #commands = 0;

  /** The messages that this command sets off, each with the places of those who get it. */
  hear() {
    const { commands, news } = beats[this.#beat];
    if (++this.#commands < commands.length) {
      return [];
    }
    this.#commands = 0;
    this.#beat = (this.#beat + 1) % beats.length;
    return news;
  }
}

/** Tells the load generator the port, and lets it ask for garbage to be collected. */
export function announce(port) {
  process.on("SIGHUP", () => {
    globalThis.gc();
    console.log("Collected");
  });
  console.log(`Listening on http://127.0.0.1:${port}`);
}
