// Builds the pages that the server embeds: one HTML file each, and assets named by their content,
// so that a browser may keep them for good. A page's words are an asset of their own in each
// language. Each file gets a gzipped twin, and words are there only so, to keep the program small.
//
// usage: node web-client/build.mjs OUTDIR [--only PAGE,PAGE]

import { createHash } from "node:crypto";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { gzipAsync as zopfli } from "@gfx/zopfli";
import { minify } from "terser";
import { bundle, bundlePage, FOR_BROWSERS } from "./bundle.mjs";
import { readCatalogue } from "./catalogue.mjs";
import { withNotices } from "./notices.mjs";
import { numberMentions, wordsScript } from "./page-words.mjs";

const PAGES = ["home", "phone", "play", "watch", "referee", "replay", "print"];
/** A whole class loads this one at once, so it is worth a slower build to make it 7% smaller. */
const SQUEEZED = "phone";
const root = dirname(fileURLToPath(import.meta.url));

function readArguments() {
  const { values, positionals } = parseArgs({
    options: { only: { type: "string" } },
    allowPositionals: true,
  });
  const pages = values.only?.split(",") ?? PAGES;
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

const TERSER = { ecma: 2018, compress: { passes: 2 } };
const minifyAgain = async (script) => (await minify(script, TERSER)).code;

async function buildPage(page, { template, icon, chooser, catalogue }) {
  const { js, css } = await bundlePage(page);
  const { script, paths } = numberMentions(js, catalogue);
  const isSqueezed = page === SQUEEZED;
  const code = asset(page, ".js", isSqueezed ? await minifyAgain(script) : script);
  const styles = asset(page, ".css", css);
  const languages = Object.keys(catalogue);
  const words = await Promise.all(
    languages.map(async (language) => {
      const contents = await wordsScript(paths, catalogue, language, FOR_BROWSERS);
      return { ...asset(`${page}-${language}`, ".js", contents), isOnlyZipped: true };
    }),
  );
  const choices = languages.map((language, at) => `data-${language}="/${words[at].path}"`);
  const tags = [
    `<link rel="icon" type="image/svg+xml" href="/${icon.path}">`,
    // Before the style sheet, for which it would wait.
    `<script src="/${chooser.path}" ${choices.join(" ")}></script>`,
    `<script defer src="/${code.path}"></script>`,
    `<link rel="stylesheet" href="/${styles.path}">`,
  ];
  const html = template.replace("<!-- assets -->", tags.join("\n    "));
  const files = [code, styles, ...words, { path: `${page}.html`, contents: html }];
  return files.map((file) => ({ ...file, isSqueezed }));
}

async function store(outdir, { path, contents, isOnlyZipped, isSqueezed }) {
  if (!isOnlyZipped) await writeFile(join(outdir, path), contents);
  const zipped = isSqueezed
    ? await zopfli(Buffer.from(contents), { numiterations: 10 })
    : gzipSync(contents, { level: 9 });
  await writeFile(join(outdir, `${path}.gz`), zipped);
}

async function main() {
  const { outdir, pages } = readArguments();
  const catalogue = readCatalogue();
  const template = withNotices(await readFile(join(root, "page.html"), "utf8"), catalogue);
  const iconPath = join(root, "icon.svg");
  const icon = asset(basename(iconPath, ".svg"), ".svg", await readFile(iconPath));
  const chooser = asset("language", ".js", (await bundle("language.ts")).js);
  const shared = { template, icon, chooser, catalogue };
  const built = await Promise.all(pages.map((page) => buildPage(page, shared)));

  // Assets of an earlier build have other names, and would be embedded along with these.
  await rm(join(outdir, "assets"), { recursive: true, force: true });
  await mkdir(join(outdir, "assets"), { recursive: true });
  await Promise.all([icon, chooser, ...built.flat()].map((file) => store(outdir, file)));
}

await main();
