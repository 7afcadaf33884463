import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const inHere = (path) => fileURLToPath(new URL(path, import.meta.url));

/** What each release has left here. */
export const RELEASES = readdirSync(inHere("."))
  .filter((name) => /^\d/.test(name))
  .map((version) => {
    const files = readdirSync(inHere(version));
    const path = (name) => inHere(`${version}/${name}`);
    const read = (name) => readFileSync(path(name), "utf8");
    const conversations = files
      .filter((name) => name.endsWith(".jsonl"))
      .map((name) => ({ name, game: /^[a-z]+/.exec(name)[0], recording: read(name) }));
    return { version, files, path, read, conversations };
  });
assert.ok(RELEASES.length > 0);
