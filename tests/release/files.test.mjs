// What scripts/release left in build/dist/.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const dist = fileURLToPath(new URL("../../build/dist/", import.meta.url));
const WINDOWS = "livingboard-windows-x64.exe";
const LINUX = ["livingboard-linux-x64", "livingboard-linux-arm64"];

const output = (tool, args, encoding = "utf8") =>
  execFileSync(tool, args, { cwd: dist, encoding, maxBuffer: Infinity });

test("each program is under 10 MB, and has its checksum", () => {
  const checked = output("sha256sum", ["--check", "SHA256SUMS"]);
  for (const file of [WINDOWS, ...LINUX]) {
    assert.ok(statSync(dist + file).size < 10_000_000, file);
    assert.ok(checked.includes(`${file}: OK`), file);
  }
});

test("the Linux programs load nothing", () => {
  for (const file of LINUX) {
    assert.match(output("readelf", ["--dynamic", file]), /no dynamic section/);
  }
});

test("the Windows program needs only the system's DLLs", () => {
  const headers = output("x86_64-w64-mingw32-objdump", ["--private-headers", WINDOWS]);
  const needed = [...headers.matchAll(/DLL Name: (\S+)\.dll/gi)].map(([, name]) =>
    name.toLowerCase(),
  );
  const systems = "advapi32 bcrypt iphlpapi kernel32 msvcrt mswsock ole32 shell32 ws2_32".split(
    " ",
  );
  assert.ok(needed.includes("kernel32"));
  assert.deepEqual(
    needed.filter((name) => !systems.includes(name)),
    [],
  );
});

test("the Windows program has an icon and its version, and asks for no rights", () => {
  const resource = (type, encoding) =>
    output("wrestool", ["--extract", "--raw", `--type=${type}`, WINDOWS], encoding);
  const [, version] = output(`./${LINUX[0]}`, ["--version"]).trim().split(" ");
  assert.equal(output("wrestool", ["--list", "--type=3", WINDOWS]).trim().split("\n").length, 4);
  assert.match(resource(16, "utf16le"), new RegExp(`ProductVersion\0+${version}\0`));
  assert.match(resource(24), /level="asInvoker"/);
});

test("every licence has its text", () => {
  const [, ...parts] = readFileSync(`${dist}LICENCES.txt`, "utf8").split(/^==== (.+) ====$/m);
  const titles = parts.filter((_, index) => index % 2 === 0);
  for (const [index, title] of titles.entries()) {
    assert.match(parts[2 * index + 1], /permission|licen[cs]e|blessing|public domain/i, title);
  }
  for (const name of [
    "Boost",
    "SQLite",
    "libsodium",
    "preact",
    "Emscripten",
    "glibc",
    "mingw-w64",
  ]) {
    assert.ok(titles.join().includes(name), name);
  }
});
