// A stand-in for the WebAssembly core: the same C++, built for this machine, behind a socket.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { dirname, join } from "node:path";
import { WebSocketServer } from "ws";
import { program } from "./server.mjs";

/** Runs in the page's worker, and offers what Emscripten's module does. */
async function instantiate(url) {
  const socket = Object.assign(new WebSocket(url), { binaryType: "arraybuffer" });
  const core = { addFunction: (callback) => callback, _free() {} };
  core._malloc = (size) => {
    core.HEAPU8 = new Uint8Array(size);
    return 0;
  };
  core._core_receive = (_, headSize, bodySize) => {
    const [head, body] = [core.HEAPU8.slice(0, headSize), core.HEAPU8.slice(headSize)];
    for (const part of [head, `\n${bodySize}\n`, body]) socket.send(part);
  };
  let emit;
  core._core_start = (callback) => {
    emit = callback;
  };
  socket.onmessage = ({ data }) => {
    core.HEAPU8 = new Uint8Array(data);
    const headSize = core.HEAPU8.indexOf(10);
    const bodyAt = core.HEAPU8.indexOf(10, headSize + 1) + 1;
    emit(0, headSize, bodyAt, data.byteLength - bodyAt);
  };
  await new Promise((resolve) => socket.addEventListener("open", resolve));
  return core;
}

/** The length of the first message in `bytes`, which may not all be there yet. */
function lengthOfFirst(bytes) {
  const sizeAt = bytes.indexOf(10) + 1;
  const bodyAt = sizeAt && bytes.indexOf(10, sizeAt) + 1;
  return bodyAt ? bodyAt + Number(bytes.subarray(sizeAt, bodyAt)) : Infinity;
}

function runCore(socket, onFault) {
  const core = spawn(join(dirname(program), "page_core"));
  let [unsent, log] = [Buffer.alloc(0), ""];
  core.stdout.on("data", (bytes) => {
    unsent = Buffer.concat([unsent, bytes]);
    for (let size = lengthOfFirst(unsent); size <= unsent.length; size = lengthOfFirst(unsent)) {
      socket.send(unsent.subarray(0, size));
      unsent = unsent.subarray(size);
    }
  });
  core.stderr.on("data", (text) => {
    log += text;
  });
  core.on("close", (code) => code === 0 || onFault(`The core exited with ${code}:\n${log}`));
  socket.on("message", (bytes) => core.stdin.write(bytes));
  socket.on("error", () => {}).on("close", () => core.stdin.end());
}

/** Starts a core for each worker that runs `script`. */
export async function serveCores(onFault) {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  server.on("connection", (socket) => runCore(socket, onFault));
  await once(server, "listening");
  const url = `ws://127.0.0.1:${server.address().port}`;
  return {
    url,
    script: `const instantiateCore = () => (${instantiate})("${url}");`,
    close: () => server.close(),
  };
}
