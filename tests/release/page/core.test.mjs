// The WebAssembly core answers as the servers of the releases did.

import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { Client } from "../../browser/support/client.mjs";
import { RELEASES } from "../../system/releases/recorded.mjs";
import { repeatConversation } from "../../system/releases/still-holds.mjs";
import { importSource } from "../../web/source.mjs";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

/** Emscripten's script is no ES module. */
const source = `${read("../../../build/page/core.js")}; return instantiateCore`;
const require = createRequire(import.meta.url);
globalThis.instantiateCore = new Function("require", "__dirname", source)(require, ".");
const { startCore } = await importSource("one-page/worker/wasm.ts");

/** With an empty store that takes every write. */
async function openRoom(t, game) {
  const said = new EventEmitter();
  let timer;
  t.after(() => clearTimeout(timer));
  const post = (message) => setImmediate(() => receive(message));
  const receive = await startCore(({ type, id, body }) => {
    if (type === "read" || type === "write") {
      post({ type: type === "read" ? "entries" : "written", is_stored: true });
    } else if (type === "wake") {
      clearTimeout(timer);
      timer = setTimeout(() => post({ type: "tick" }), Number(body)).unref();
    } else {
      said.emit(id, type, body);
    }
  });

  post({ type: "create_room", id: "new", body: JSON.stringify({ game }) });
  const { code, referee_key: key } = JSON.parse((await once(said, "new"))[1]);
  let links = 0;
  async function connect(greeting) {
    const id = String(++links);
    const socket = Object.assign(new EventEmitter(), {
      send: (body) => post({ type: "send", id, body }),
    });
    said.on(id, (type, body) => socket.emit(type === "heard" ? "message" : "close", body));
    post({ type: "open", id, code });
    setImmediate(() => socket.emit("open"));
    const client = new Client(socket, assert.fail);
    await client.hello(greeting);
    return client;
  }
  return { key, connect };
}

for (const { version, conversations } of RELEASES) {
  for (const { name, game, recording } of conversations) {
    test(`${name} of ${version} goes the same way in WebAssembly`, async (t) => {
      await repeatConversation(await openRoom(t, game), recording);
    });
  }
}
