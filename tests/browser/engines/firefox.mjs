// Debian's Firefox, over the WebDriver BiDi that is built in. Playwright drives only its own build.

import { EventEmitter, once } from "node:events";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import WebSocket from "ws";
import { eventually, PATIENCE } from "../support/patience.mjs";
import { keystrokes, press } from "./actions.mjs";

const PREFERENCES = {
  // With no names to look up, it reaches loopback and nothing else.
  "network.dns.disabled": true,
  "ui.prefersReducedMotion": 1,
};

async function connect(address) {
  const socket = new WebSocket(`${address}/session`);
  const replies = new EventEmitter();
  let lastId = 0;
  socket.on("message", (data) => {
    const reply = JSON.parse(data);
    replies.emit(reply.id, reply);
  });
  // A reset as Firefox ends. A call that is left unanswered fails by itself.
  socket.on("error", () => {});
  await once(socket, "open");

  return async (method, params) => {
    const id = String(++lastId);
    socket.send(JSON.stringify({ id: lastId, method, params }));
    const [{ result, message }] = await once(replies, id, {
      signal: AbortSignal.timeout(PATIENCE),
    });
    if (!result || result.exceptionDetails) {
      throw new Error(`${method}: ${message ?? result.exceptionDetails.text}`);
    }
    return result;
  };
}

/** Resolves with a function that opens a window: see `Screen`. */
export async function startFirefox(programs) {
  const lines = Object.entries(PREFERENCES).map(
    ([name, value]) => `user_pref("${name}", ${value});`,
  );
  await writeFile(join(programs.home, "user.js"), lines.join("\n"));
  const flags = ["--headless", "--profile", programs.home, "--remote-debugging-port", "0"];
  const firefox = await programs.start(process.env.LIVINGBOARD_FIREFOX ?? "firefox-esr", flags);
  const [address] = await eventually(() => /ws:\/\/\S+(?=\n)/.exec(firefox.output), "Firefox");
  const send = await connect(address);
  await send("session.new", { capabilities: {} });

  return async (url, { viewport, hasTouch }) => {
    const { context } = await send("browsingContext.create", { type: "window" });
    const perform = (actions) => send("input.performActions", { context, actions });
    await send("browsingContext.setViewport", { context, viewport });
    await send("browsingContext.navigate", { context, url, wait: "complete" });
    return {
      async evaluate(expression) {
        const { result } = await send("script.evaluate", {
          expression: `JSON.stringify(${expression} ?? null)`,
          target: { context },
          awaitPromise: false,
        });
        return JSON.parse(result.value);
      },
      press: (point) => perform(press(hasTouch ? "touch" : "mouse", point)),
      type: (text) => perform(keystrokes(text)),
      picture: async () => (await send("browsingContext.captureScreenshot", { context })).data,
    };
  };
}
