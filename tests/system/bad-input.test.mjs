// Each kind of bad input meets a server with little memory, while a game goes on in another room.

import assert from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:net";
import WebSocket from "ws";
import { isEmulated } from "../browser/support/server.mjs";
import { eventually, limitResource, serverTest } from "./support.mjs";
import { Table } from "./table.mjs";

const MEBIBYTE = 1024 * 1024;
const MEMORY_CAP = 64 * MEBIBYTE;
const FLAGS = ["--request-time", "2s", "--hello-time", "2s", "--message-burst", "60"];
const HELLO = '{"type":"hello","version":1,"role":"player"}';

/** A socket that sends anything, and keeps the codes of its refusals. */
class Prankster {
  refusals = [];
  closeCode = null;

  static async connect(server, room, hello = HELLO) {
    const prankster = new Prankster(`ws://127.0.0.1:${server.port}/api/rooms/${room.code}/socket`);
    await once(prankster.socket, "open");
    if (hello) {
      prankster.socket.send(hello);
    }
    return prankster;
  }

  constructor(url) {
    this.socket = new WebSocket(url);
    this.socket.on("error", () => {});
    this.socket.on("close", (code) => {
      this.closeCode = code;
    });
    this.socket.on("message", (data) => {
      const message = JSON.parse(data);
      if (message.type === "error") {
        this.refusals.push(message.code);
      }
    });
  }

  refusalOf(data, options) {
    this.socket.send(data, options);
    return eventually(() => this.refusals.shift());
  }

  closed() {
    return eventually(() => this.closeCode);
  }
}

/** The room's view, without the count of seconds that runs down by itself. */
const lasting = async (room) => ({ ...(await room.view()), deleted_in_s: null });

function prankTest(name, prank) {
  serverTest(name, FLAGS, async (field) => {
    // A sanitizer, Wine and QEMU reserve far more for their own use.
    if (!process.env.LIVINGBOARD_SANITIZED && !isEmulated) {
      limitResource(field.server, "data", MEMORY_CAP);
    }
    const table = await Table.start(field);
    const target = await field.createRoom();
    const untouched = await lasting(target);
    const post = async (body) => {
      const response = await fetch(`${field.server.origin}/api/rooms`, { method: "POST", body });
      return (await response.json()).code;
    };
    const socket = (hello) => Prankster.connect(field.server, target, hello);

    await Promise.all([prank({ socket, post, port: field.server.port }), table.playRound()]);
    await table.playRound();
    assert.equal(table.referee.state.position.round, 3);
    assert.deepEqual(await lasting(target), untouched);
  });
}

prankTest("oversized input is refused", async ({ socket, post }) => {
  const prankster = await socket();
  assert.equal(await prankster.refusalOf("x".repeat(17_000)), "too_large");
  assert.equal(await post("x".repeat(17_000)), "too_large");

  const huge = Buffer.alloc(MEMORY_CAP + MEBIBYTE, "x");
  assert.equal(await prankster.refusalOf(huge, { binary: false }), "too_large");
  await eventually(() => prankster.socket.bufferedAmount === 0 || prankster.closeCode);
  prankster.socket.terminate();
});

prankTest("deeply nested input is refused", async ({ socket, post }) => {
  const deep = `{"type":"ping","x":${"[".repeat(8_000)}${"]".repeat(8_000)}}`;
  assert.equal(await (await socket()).refusalOf(deep), "too_large");
  assert.equal(await post(deep), "too_large");
});

prankTest("input that is not UTF-8 is refused", async ({ socket, post }) => {
  const prankster = await socket();
  assert.equal(await prankster.refusalOf('{"type":"join","name":"\\ud800"}'), "bad_message");
  prankster.socket.send(Buffer.from('{"type":"join","name":"\xff"}', "latin1"), { binary: false });
  assert.equal(await prankster.closed(), 1007);
  assert.equal(await post(Buffer.from('{"game":"\xff"}', "latin1")), "bad_message");
});

prankTest("wrongly typed input is refused", async ({ socket, post }) => {
  const prankster = await socket();
  for (const text of [
    "[]",
    "null",
    '{"type":7}',
    '{"type":"join","name":["Kim"]}',
    '{"type":"ready","seat":-1}',
    '{"type":"answer","seat":1,"prompt":1e99,"choice":0.5}',
  ]) {
    assert.equal(await prankster.refusalOf(text), "bad_message", text);
  }
  assert.equal(await post('{"game":7}'), "bad_message");
});

prankTest("a flood is refused, and then cut off", async ({ socket }) => {
  const flooder = await socket();
  for (let count = 0; count < 5_000; count += 1) {
    flooder.socket.send('{"type":"ping"}');
  }
  await flooder.closed();
  assert.deepEqual(new Set(flooder.refusals), new Set(["rate_limited"]));
});

prankTest("input that never finishes is cut off", async ({ socket, port }) => {
  const dripRequest = async () => {
    const request = connect(port, "127.0.0.1").on("error", () => {});
    request.write("POST /api/rooms HTTP/1.1\r\nContent-Length: 16000\r\n\r\n");
    const drip = setInterval(() => request.write("x"), 100).unref();
    const [answer] = await once(request, "data");
    clearInterval(drip);
    request.destroy();
    assert.match(String(answer), /^HTTP\/1.1 408/);
  };
  const dripMessage = async () => {
    const prankster = await socket();
    const drip = setInterval(() => prankster.socket.send(" ", { fin: false }), 100).unref();
    await prankster.closed();
    clearInterval(drip);
  };
  const sayNothing = async () => {
    const mute = await socket(null);
    await mute.closed();
    assert.deepEqual(mute.refusals, ["hello_first"]);
  };
  await Promise.all([...Array.from({ length: 100 }, dripRequest), dripMessage(), sayNothing()]);
});
