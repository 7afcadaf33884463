// What scripts/run does on a machine that lacks things. It gets a PATH of its own, with no real apt.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { scratchFolder } from "./support.mjs";

/** Runs a copy of the script where only `fakes`, by name, stand beside the shell's basics. */
async function runWith(t, fakes, env) {
  const root = await scratchFolder(t);
  const bin = join(root, "bin");
  const scripts = fileURLToPath(new URL("../../scripts", import.meta.url));
  cpSync(scripts, join(root, "scripts"), { recursive: true });
  mkdirSync(bin);
  for (const tool of ["bash", "dirname", "env", "sed"]) {
    const path = execFileSync("bash", ["-c", `type -P ${tool}`], { encoding: "utf8" });
    symlinkSync(path.trim(), join(bin, tool));
  }
  for (const [name, script] of Object.entries(fakes)) {
    writeFileSync(join(bin, name), `#!/usr/bin/env bash\n${script}\n`, { mode: 0o755 });
  }
  return spawnSync(join(root, "scripts/run"), { env: { PATH: bin, ...env }, encoding: "utf8" });
}

test("without apt, it lists what to install and points to the container", async (t) => {
  const { status, stderr } = await runWith(t, {});
  assert.equal(status, 1);
  assert.match(
    stderr,
    /^This system has no apt\..*\n.*cmake.*libboost.*nodejs npm\n.*container.*\n$/,
  );
});

test("with apt, it installs only what is missing", async (t) => {
  const { stderr } = await runWith(t, {
    "dpkg-query": "[[ $4 == libsodium-dev ]] || echo installed",
    "apt-get": '[[ $1 == update ]] || { echo "apt-get $*"; exit 1; }',
    sudo: '"$@"',
    node: "",
  });
  assert.match(stderr, /^apt-get install .* --no-install-recommends libsodium-dev npm\n$/);
});

test("on macOS, it asks Homebrew for what is missing", async (t) => {
  const brew = '[[ $1 == list ]] || { echo "brew $*"; exit 1; }; [[ $3 != ninja ]]';
  const { stderr } = await runWith(t, { brew }, { OSTYPE: "darwin24" });
  assert.equal(stderr, "brew install ninja\n");
});
