// Debian's WebKitGTK, Safari's engine, over classic WebDriver and on a display of its own.

import { once } from "node:events";
import { createServer } from "node:net";
import { eventually, PATIENCE } from "../support/patience.mjs";
import { keystrokes, press } from "./actions.mjs";

/** The driver cannot choose a port and say which. */
async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function call(url, body) {
  const response = await fetch(url, {
    method: body ? "POST" : "GET",
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE),
  }).catch((cause) => {
    throw new Error(`${url} gave no answer`, { cause });
  });
  const { value } = await response.json();
  if (!response.ok) {
    throw new Error(`${url}: ${value.error} ${value.message}`);
  }
  return value;
}

/**
 * Resolves with a function that opens a window: see `Screen`. It has a mouse and no touch, is at
 * least 447 px wide, and gives no `picture`, since the driver hangs on some screenshots.
 */
export async function startWebKit(programs) {
  // The browser ends with its display.
  const xvfb = await programs.start("Xvfb", ["-displayfd", "1", "-screen", "0", "1600x1200x24"]);
  const [, display] = await eventually(() => /^(\d+)\n/m.exec(xvfb.output), "a display");
  const port = await freePort();
  await programs.start("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], {
    DISPLAY: `:${display}`,
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  });
  const driver = `http://127.0.0.1:${port}`;
  await eventually(() => call(`${driver}/status`), "WebKit's driver");
  const { sessionId } = await call(`${driver}/session`, { capabilities: {} });
  const send = (path, body) => call(`${driver}/session/${sessionId}/${path}`, body);
  let current;

  return async (url, { viewport }) => {
    const { handle } = await send("window/new", { type: "window" });
    // A session has one current window, so calls must not be made side by side.
    const inWindow = async (path, body) => {
      if (current !== handle) await send("window", { handle });
      current = handle;
      return send(path, body);
    };
    await inWindow("window/rect", viewport);
    await inWindow("url", { url });
    return {
      evaluate: (expression) =>
        inWindow("execute/sync", { script: `return ${expression}`, args: [] }),
      press: (point) => inWindow("actions", { actions: press("mouse", point) }),
      type: (text) => inWindow("actions", { actions: keystrokes(text) }),
    };
  };
}
