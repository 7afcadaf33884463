// The programs that a test starts beside the server, each with an empty home of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

export class Programs {
  #running = [];

  static async create() {
    const programs = new Programs();
    programs.home = await mkdtemp(join(tmpdir(), "livingboard-browser-"));
    return programs;
  }

  /** `child.output` gathers all that it prints. */
  async start(name, args, env) {
    const child = spawn(name, args, { env: { PATH: process.env.PATH, HOME: this.home, ...env } });
    await once(child, "spawn").catch((cause) => {
      throw new Error(`Cannot run ${name}: scripts/test installs it.`, { cause });
    });
    child.output = "";
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (text) => {
        child.output += text;
      });
    }
    this.#running.unshift({ child, exit: once(child, "exit") });
    return child;
  }

  async stop() {
    for (const { child, exit } of this.#running) {
      child.kill();
      await exit;
      // Its own children may hold these open a while longer.
      child.stdout.destroy();
      child.stderr.destroy();
    }
    await rm(this.home, { recursive: true, force: true, maxRetries: 5 });
  }
}
