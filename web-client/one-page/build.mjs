// Writes livingboard.html, and beside it a site that starts with no network once it has been seen.
// The site's icons are drawn by scripts/release.
//
// usage: node web-client/one-page/build.mjs CORE.js OUTDIR

import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { bundle } from "../bundle.mjs";
import { assemble, hashOf } from "./assemble.mjs";

const [core, outdir] = process.argv.slice(2);
const { alone, installable } = await assemble(await readFile(core, "utf8"));
const define = {
  RELEASE: JSON.stringify(hashOf(installable)),
  FILES: JSON.stringify([".", "index.html", "manifest.json"]),
};
const files = {
  "livingboard.html": alone,
  "index.html": installable,
  "manifest.json": await readFile(new URL("manifest.json", import.meta.url)),
  "service-worker.js": (await bundle("one-page/service-worker", { define })).js,
};
for (const [name, contents] of Object.entries(files)) await writeFile(join(outdir, name), contents);
