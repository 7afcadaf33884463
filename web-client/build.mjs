// Builds the pages that the server embeds: one HTML file each, and assets named by their content,
// so that a browser may keep them for good. Each file gets a gzipped twin.
//
// usage: node web-client/build.mjs OUTDIR [--only PAGE,PAGE]

import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, dirname, extname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { compiledSchema } from "./compiled-schema.mjs";
import { OLDEST_BROWSERS } from "./oldest-browsers.mjs";

const PAGES = ["home", "phone", "watch", "referee", "replay", "print"];
const root = dirname(fileURLToPath(import.meta.url));

const entryPoint = (page) => join(root, "src", page, "main.tsx");

function readArguments() {
  const { values, positionals } = parseArgs({
    options: { only: { type: "string" } },
    allowPositionals: true,
  });
  const pages = values.only?.split(",") ?? PAGES.filter((page) => existsSync(entryPoint(page)));
  if (positionals.length !== 1 || pages.some((page) => !PAGES.includes(page))) {
    console.error(`usage: build.mjs OUTDIR [--only ${PAGES.join(",")}]`);
    process.exit(2);
  }
  return { outdir: resolve(positionals[0]), pages };
}

function asset(name, extension, contents) {
  const hash = createHash("sha256").update(contents).digest("hex").slice(0, 10);
  return { path: `assets/${name}-${hash}${extension}`, contents };
}

/** Returns the page's script and style sheet. */
async function bundle(page) {
  const { outputFiles } = await build({
    entryPoints: { [page]: entryPoint(page) },
    outdir: "assets",
    write: false,
    bundle: true,
    minify: true,
    charset: "utf8",
    format: "iife",
    target: Object.entries(OLDEST_BROWSERS).map(([name, version]) => name + version),
    // esbuild cannot rewrite destructuring, and refuses Safari 12 and 13 for one bug: they get
    // `[a, ...rest] = [x, y]` wrong, with an array literal on the right. Avoid that form.
    supported: { destructuring: true },
    plugins: [compiledSchema],
    logLevel: "warning",
  });
  return outputFiles.map((file) => asset(page, extname(file.path), file.contents));
}

function tagFor({ path }) {
  switch (extname(path)) {
    case ".js":
      return `<script defer src="/${path}"></script>`;
    case ".css":
      return `<link rel="stylesheet" href="/${path}">`;
    default:
      return `<link rel="icon" type="image/svg+xml" href="/${path}">`;
  }
}

async function buildPage(page, template, icon) {
  const assets = await bundle(page);
  const tags = [icon, ...assets].map(tagFor).join("\n    ");
  return [...assets, { path: `${page}.html`, contents: template.replace("<!-- assets -->", tags) }];
}

async function store(outdir, { path, contents }) {
  await writeFile(join(outdir, path), contents);
  await writeFile(join(outdir, `${path}.gz`), gzipSync(contents, { level: 9 }));
}

async function main() {
  const { outdir, pages } = readArguments();
  const template = await readFile(join(root, "page.html"), "utf8");
  const iconPath = join(root, "icon.svg");
  const icon = asset(basename(iconPath, ".svg"), ".svg", await readFile(iconPath));
  const built = await Promise.all(pages.map((page) => buildPage(page, template, icon)));

  // Assets of an earlier build have other names, and would be embedded along with these.
  await rm(join(outdir, "assets"), { recursive: true, force: true });
  await mkdir(join(outdir, "assets"), { recursive: true });
  await Promise.all([icon, ...built.flat()].map((file) => store(outdir, file)));
}

await main();
