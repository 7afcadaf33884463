// The servers under test, each a process on core 0, and what they cost.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const inProject = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

/** Under build/, since /tmp may be in memory, where a commit costs nothing. */
const scratch = mkdtempSync(inProject("build/bench-"));
const running = new Set();
process.on("SIGINT", () => process.exit(1));
process.on("exit", () => {
  for (const child of running) {
    child.kill("SIGKILL");
  }
  rmSync(scratch, { recursive: true, force: true });
});

class Server {
  static async start(command) {
    const server = new Server();
    server.child = spawn("taskset", ["-c", "0", ...command], {
      stdio: ["ignore", "pipe", "inherit"],
      env: { ...process.env, NODE_ENV: "production" },
    });
    running.add(server.child);
    server.child.on("exit", () => {
      if (running.has(server.child)) {
        throw new Error(`${command.join(" ")} has exited`);
      }
    });
    server.lines = createInterface({ input: server.child.stdout });
    const [line] = await once(server.lines, "line");
    server.origin = line.replace("Listening on ", "");
    return server;
  }

  #read(path) {
    return readFileSync(`/proc/${this.child.pid}/${path}`, "utf8");
  }

  /** Of all its threads, in user and kernel mode. */
  cpuMicroseconds() {
    const threads = readdirSync(`/proc/${this.child.pid}/task`);
    const times = threads.map((id) => Number.parseInt(this.#read(`task/${id}/schedstat`), 10));
    return times.reduce((sum, time) => sum + time) / 1000;
  }

  /** Of the event loop's thread alone. */
  loopMicroseconds() {
    return Number.parseInt(this.#read("schedstat"), 10) / 1000;
  }

  peakKib() {
    return Number(/VmHWM:\s+(\d+)/.exec(this.#read("status"))[1]);
  }

  residentKib() {
    return Number(/VmRSS:\s+(\d+)/.exec(this.#read("status"))[1]);
  }

  descriptors() {
    return readdirSync(`/proc/${this.child.pid}/fd`).length;
  }

  async metric(name) {
    const text = await (await fetch(`${this.origin}/metrics`)).text();
    return Number(new RegExp(`^livingboard_${name} (\\S+)$`, "m").exec(text)[1]);
  }

  /** For a peer. */
  async collectGarbage() {
    this.child.kill("SIGHUP");
    await once(this.lines, "line");
  }

  async stop(signal = "SIGKILL") {
    running.delete(this.child);
    this.child.kill(signal);
    await once(this.child, "exit");
  }
}

export const newDataFolder = () => mkdtempSync(join(scratch, "data-"));

/** The rate limit is raised, since rounds follow each other at once. It is still checked. */
export function startOurs(flags = [], data = newDataFolder()) {
  const program = process.env.LIVINGBOARD_BIN ?? inProject("build/release/livingboard");
  const where = ["--address", "127.0.0.1", "--port", "0", "--data", data];
  return Server.start([program, "serve", ...where, "--messages-per-second", "100000", ...flags]);
}

export function startPeer(name, recording) {
  const file = join(scratch, "recording.json");
  writeFileSync(file, JSON.stringify(recording));
  return Server.start([
    process.execPath,
    "--expose-gc",
    inProject(`tests/bench/peers/${name}.mjs`),
    file,
  ]);
}
