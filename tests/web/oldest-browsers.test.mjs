// Holds the pages' styles and scripts against MDN's record of what each browser has. The language
// itself is held to ES2019 by tsconfig.json, and its syntax is lowered by the build.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import * as css from "css-tree";
import ts from "typescript";
import { OLDEST_BROWSERS } from "../../web-client/oldest-browsers.mjs";

const mdn = createRequire(import.meta.url)("@mdn/browser-compat-data");
const client = fileURLToPath(new URL("../../web-client", import.meta.url));

/** Newer than an oldest browser, and used only where a page works without it. */
const OPTIONAL = [
  // Looks and comfort.
  /^(cursor|accent-color|user-select|text-wrap|text-size-adjust|print-color-adjust|@page)\b/,
  /^(overscroll-behavior|touch-action|-webkit-tap-highlight-color|:focus-visible)/,
  // Each has a fallback beside it.
  /^(font-family: |overflow: clip|align-content: safe)/,
  // Late in flex boxes only.
  /^(align|justify)-\w+: (start|end)/,
  // The pages ask whether these are there, or never get the event.
  /^(Navigator\.(vibrate|wakeLock)|WakeLock|DragEvent|TouchEvent|ResizeObserver|BroadcastChannel)/,
  /^HTMLSelectElement\.showPicker/,
];

const isAtLeast = (version, least) => version.localeCompare(least, "en", { numeric: true }) >= 0;

/** With a prefix counts, since the build adds those that are needed. */
function lacks(browser, feature) {
  const records = [feature.__compat.support[browser === "ios" ? "safari_ios" : browser]].flat();
  const isThere = ({ version_added: since, flags, alternative_name: alias }) =>
    since && !flags && !alias && isAtLeast(OLDEST_BROWSERS[browser], since.replace("≤", ""));
  return !records.some(isThere);
}

/** `uses` are `[name, MDN's entry if it has one]`. */
function tooNew(uses) {
  const isMissing = (feature) => Object.keys(OLDEST_BROWSERS).some((name) => lacks(name, feature));
  const missing = [...uses].filter(([, feature]) => feature?.__compat && isMissing(feature));
  return [...new Set(missing.map(([name]) => name))].filter(
    (name) => !OPTIONAL.some((pattern) => pattern.test(name)),
  );
}

function usesInStyles(source) {
  const { properties, selectors, types, "at-rules": atRules } = mdn.css;
  const uses = [];
  css.walk(css.parse(source, { parseCustomProperty: true }), function ({ type, ...node }) {
    const { name, unit } = node;
    const property = node.property ?? this.declaration?.property;
    if (type === "Declaration" && css.generate(this.declaration ?? { type, ...node }) !== "gap:0") {
      const entry = properties[property];
      const isFlex = /display:(inline-)?flex/.test(this.block && css.generate(this.block));
      const inContext = isFlex ? entry?.flex_context : entry?.grid_context;
      uses.push([isFlex && inContext ? `${property} in flex` : property, inContext ?? entry]);
    } else if (type === "Identifier" && property) {
      uses.push([`${property}: ${name}`, properties[property]?.[name]]);
    } else if (type === "Function") {
      uses.push([`${name}()`, types[name] ?? types.color[name] ?? types.gradient[name]]);
    } else if (type === "Dimension" && /^([dsl]v|cq|r?lh)/.test(unit)) {
      // These all came later than `lh`, or in the same years.
      uses.push([unit, types.length.lh]);
    } else if (type.startsWith("Pseudo") && !name.startsWith("-")) {
      uses.push([`:${name}`, selectors[name]]);
    } else if (type === "Atrule") {
      uses.push([`@${name}`, atRules[name]]);
    }
  });
  return uses;
}

function* usesInScripts(files) {
  const { config } = ts.readConfigFile(join(client, "tsconfig.json"), ts.sys.readFile);
  const program = ts.createProgram(
    files,
    ts.parseJsonConfigFileContent(config, ts.sys, client).options,
  );
  const known = { ...mdn.api, ...mdn.javascript.builtins };
  const checker = program.getTypeChecker();
  const nodes = files.map((file) => program.getSourceFile(file));
  for (const node of nodes) {
    ts.forEachChild(node, (child) => void nodes.push(child));
    const declaration =
      ts.isIdentifier(node) && checker.getSymbolAtLocation(node)?.valueDeclaration;
    if (declaration && program.isSourceFileDefaultLibrary(declaration.getSourceFile())) {
      const owner = declaration.parent.name?.text?.replace(/Constructor$/, "");
      yield owner
        ? [`${owner}.${node.text}`, known[owner]?.[node.text]]
        : [node.text, known[node.text] ?? known.Window[node.text]];
    }
  }
}

const sources = (pattern) =>
  readdirSync(join(client, "src"), { recursive: true })
    .filter((path) => pattern.test(path))
    .map((path) => join(client, "src", path));

test("the styles need nothing that the oldest browsers lack", () => {
  const found = sources(/\.css$/).flatMap((file) =>
    tooNew(usesInStyles(readFileSync(file, "utf8"))).map((name) => `${name} in ${basename(file)}`),
  );
  assert.deepEqual(found, []);
});

test("the scripts need nothing that the oldest browsers lack", () => {
  const uses = [...usesInScripts(sources(/\.tsx?$/))];
  assert.ok(uses.some(([name, feature]) => name === "History.pushState" && feature));
  assert.deepEqual(tooNew(uses), []);
});

test("newer styles are noticed", () => {
  const styles = "a:has(b) { display: flex; gap: clamp(1px, 1dvh, 2px); inset: 0 }";
  assert.deepEqual(tooNew(usesInStyles(styles)), [
    ":has",
    "gap in flex",
    "clamp()",
    "dvh",
    "inset",
  ]);
});
