// Puts the pages, their words and a core into one HTML file.

import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { bundle, bundlePage, FOR_BROWSERS } from "../bundle.mjs";
import { readCatalogue } from "../catalogue.mjs";
import { withNotices } from "../notices.mjs";
import { numberMentions, wordsScript } from "../page-words.mjs";

const PAGES = ["home", "play", "print", "referee", "replay", "watch"];

/** In a syntax that every browser reads. Without that class, the page shows only its notice. */
const FITNESS =
  'if (window.BroadcastChannel && window.WebAssembly && WebAssembly.Exception) document.documentElement.className = "fit";';

export const hashOf = (text) => createHash("sha256").update(text).digest("base64");

const read = (path) => readFile(new URL(path, import.meta.url), "utf8");

function script(contents, attributes = "") {
  if (/<\/script|<!--/i.test(contents)) throw new Error("A script would end its own element.");
  return `<script${attributes}>${contents}</script>`;
}

/** See src/one-page/blocks.ts. */
const block = ([name, contents]) => script(contents, ` type="text/plain" id="block-${name}"`);

/** Nothing may be fetched. Safari 15 takes WebAssembly for `eval`. */
function policy(scripts, isInstallable) {
  const own = isInstallable ? " 'self'" : "";
  const rules = [
    "default-src 'none'",
    `script-src 'unsafe-eval' ${scripts.map((code) => `'sha256-${hashOf(code)}'`).join(" ")}`,
    "style-src 'unsafe-inline'",
    `worker-src blob:${own}`,
    `img-src data:${own}`,
    `manifest-src${own || " 'none'"}`,
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return `<meta http-equiv="Content-Security-Policy" content="${rules.join("; ")}">`;
}

async function scriptBlocks(catalogue) {
  const { js } = await bundle("one-page/main", {
    conditions: ["one-page"],
    loader: { ".css": "empty" },
  });
  const { script: pages, paths } = numberMentions(js, catalogue);
  const words = Object.keys(catalogue).map(async (language) => [
    `words-${language}`,
    await wordsScript(paths, catalogue, language, FOR_BROWSERS),
  ]);
  return [["pages", pages], ...(await Promise.all(words))];
}

/**
 * `core` is a script that defines `instantiateCore`. The `installable` page is the same, but for
 * its links to a manifest and a service worker beside it.
 */
export async function assemble(core) {
  const catalogue = readCatalogue();
  const template = withNotices(await read("page.html"), catalogue);
  const icon = await read("../icon.svg");
  const scripts = await scriptBlocks(catalogue);
  const styles = PAGES.map(async (page) => [`styles-${page}`, (await bundlePage(page)).css]);
  const worker = `${core}\n${(await bundle("one-page/worker/main")).js}`;
  const blocks = [...scripts, ...(await Promise.all(styles)), ["core", worker]];
  const boot = (await bundle("one-page/boot")).js;

  function page(tags, ...last) {
    const trusted = [FITNESS, boot, ...last, ...scripts.map(([, code]) => code)];
    const parts = {
      policy: [policy(trusted, tags.length > 0)],
      head: [
        script(FITNESS),
        `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(icon)}">`,
        ...tags,
      ],
      body: [...blocks.map(block), ...[boot, ...last].map((code) => script(code))],
    };
    return template.replace(/<!-- (\w+) -->/g, (_, name) => parts[name].join("\n"));
  }

  return {
    alone: page([]),
    installable: page(
      [
        '<link rel="manifest" href="manifest.json">',
        '<link rel="apple-touch-icon" href="icon-180.png">',
      ],
      'if (navigator.serviceWorker) navigator.serviceWorker.register("service-worker.js");',
    ),
  };
}
