// The real server, as a child process on loopback with a data folder of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const program =
  process.env.LIVINGBOARD_BIN ??
  fileURLToPath(new URL("../../../build/dev/livingboard", import.meta.url));

/** Which of a release's files the program is, if scripts/test-release runs the tests. */
export const target = process.env.LIVINGBOARD_TARGET;
export const isWindows = target === "windows-x64";
export const isEmulated = isWindows || target === "linux-arm64";

const running = new Set();
process.on("exit", () => {
  for (const child of running) {
    child.kill("SIGKILL");
  }
});

export class Server {
  program = program;
  port = 0;
  /** All that it has printed, over every run. */
  log = "";
  #child = null;
  #flags;
  #onFault;

  /** `onFault` hears of an exit that the test did not ask for. */
  constructor(flags, onFault) {
    this.#flags = flags;
    this.#onFault = onFault;
  }

  get pid() {
    return this.#child?.pid;
  }

  get origin() {
    return `http://127.0.0.1:${this.port}`;
  }

  /** Resolves once it listens. A second start uses the same port and data. */
  async start() {
    this.data ??= await mkdtemp(join(tmpdir(), "livingboard-test-"));
    const where = ["--address", "127.0.0.1", "--port", String(this.port), "--data", this.data];
    const child = spawn(this.program, ["serve", ...where, ...this.#flags], {
      // Scripts are quicker than thumbs. A test's own flags take precedence over the environment.
      env: { LIVINGBOARD_MESSAGE_BURST: "10000", ...process.env },
      stdio: ["ignore", "pipe", "pipe"],
    });
    await once(child, "spawn").catch((cause) => {
      throw new Error(`Cannot run ${this.program}: build it, or set LIVINGBOARD_BIN.`, { cause });
    });
    this.#adopt(child);
    this.port = await this.#announcedPort(child);
  }

  /** Resolves once it has exited. */
  async kill(signal = "SIGKILL") {
    const child = this.#child;
    if (child) {
      this.#child = null;
      // Wine makes a Ctrl+C of SIGINT, and has nothing for SIGTERM.
      child.kill(isWindows && signal === "SIGTERM" ? "SIGINT" : signal);
      await once(child, "close");
    }
  }

  async restart(signal = "SIGKILL") {
    await this.kill(signal);
    await this.start();
  }

  /** Stops it as an operator would, which lets a sanitizer report, and deletes its data. */
  async dispose() {
    const child = this.#child;
    await this.kill("SIGTERM");
    if (child && child.exitCode !== 0) {
      this.#reportExit(child);
    }
    await rm(this.data, { recursive: true, force: true });
  }

  #adopt(child) {
    this.#child = child;
    running.add(child);
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding("utf8").on("data", (text) => {
        this.log += text;
      });
    }
    child.on("close", () => {
      running.delete(child);
      if (this.#child === child) {
        this.#child = null;
        this.#reportExit(child);
      }
    });
  }

  #reportExit(child) {
    this.#onFault(`The server exited with ${child.signalCode ?? child.exitCode}:\n${this.log}`);
  }

  #announcedPort(child) {
    return new Promise((resolve, reject) => {
      createInterface({ input: child.stdout }).on("line", (line) => {
        const port = /Listening on http:\/\/127\.0\.0\.1:(\d+)/.exec(line)?.[1];
        if (port) {
          resolve(Number(port));
        }
      });
      child.on("close", () => reject(new Error(`The server did not start:\n${this.log}`)));
    });
  }
}
