// The Windows program as a double click starts it: in a console of its own, on a display.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import jsQR from "jsqr";
import { Programs } from "../browser/engines/program.mjs";
import { eventually } from "../browser/support/patience.mjs";

const exe = fileURLToPath(new URL("../../build/dist/livingboard-windows-x64.exe", import.meta.url));
const [WIDTH, HEIGHT] = [1280, 1024];
const PUBLIC_URL = "http://192.168.8.20:8080";

/** Wine draws on the display that it was first started with, so this has a Wine of its own. */
async function doubleClick(t, settings) {
  const programs = await Programs.create();
  const xvfb = await programs.start("Xvfb", [
    "-displayfd",
    "1",
    "-screen",
    "0",
    `${WIDTH}x${HEIGHT}x24`,
  ]);
  const [, display] = await eventually(() => /^(\d+)\n/m.exec(xvfb.output), "a display");
  const env = {
    ...process.env,
    ...settings,
    DISPLAY: `:${display}`,
    LIVINGBOARD_ADDRESS: "127.0.0.1",
  };
  env.WINEPREFIX = `${process.env.WINEPREFIX}-desktop`;
  env.WINEDLLOVERRIDES += ";winebrowser.exe=";
  const run = (tool, ...args) => execFileSync(tool, args, { env, maxBuffer: Infinity });
  t.after(() => {
    execFileSync("sh", ["-c", "wineserver --kill; wineserver --wait"], { env });
    return programs.stop();
  });
  execFileSync("wineboot", ["--init"], { env, stdio: "ignore" });
  await programs.start("wine", ["start", "/unix", exe], env);

  const windows = () =>
    String(run("sh", "-c", "xdotool search --name '^Living Board$'; true")).trim();
  await eventually(windows, "the console's window");
  return { run, windows, prefix: env.WINEPREFIX };
}

async function listen() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  return { server, port: String(server.address().port) };
}

test("its QR code can be read in the console, and its data is in the user's folder", async (t) => {
  const { run, prefix } = await doubleClick(t, {
    LIVINGBOARD_PORT: "0",
    LIVINGBOARD_PUBLIC_URL: PUBLIC_URL,
  });
  const scan = () =>
    jsQR(
      new Uint8ClampedArray(run("import", "-window", "root", "-depth", "8", "rgba:-")),
      WIDTH,
      HEIGHT,
    );
  const shots = process.env.LIVINGBOARD_SCREENSHOTS;
  const code = await eventually(scan, "a QR code").finally(
    () => shots && run("import", "-window", "root", join(shots, "windows-console.png")),
  );
  assert.equal(code.data, PUBLIC_URL);
  assert.ok(
    existsSync(join(prefix, "drive_c/users/Zoë Ann/AppData/Local/livingboard/livingboard.db")),
  );
});

test("an error stays on the screen until Enter is pressed", async (t) => {
  const { server, port } = await listen();
  t.after(() => server.close());
  const { run, windows } = await doubleClick(t, { LIVINGBOARD_PORT: port });
  const topLines = ["-crop", "400x64+0+0", "-format", "%[fx:mean]", "info:"];
  await eventually(() => Number(run("import", "-window", windows(), ...topLines)) > 0.02, "words");
  run("xdotool", "mousemove", "--window", windows(), "50", "50", "key", "Return");
  await eventually(() => !windows(), "the window to close");
});
