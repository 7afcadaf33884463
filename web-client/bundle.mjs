// Turns a source file, with all that it imports, into what a browser runs.

import { extname } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { compiledSchema } from "./compiled-schema.mjs";
import { OLDEST_BROWSERS } from "./oldest-browsers.mjs";
import { MARK_TEXT } from "./page-words.mjs";

const resolveDir = fileURLToPath(new URL("src", import.meta.url));

export const FOR_BROWSERS = {
  minify: true,
  charset: "utf8",
  target: Object.entries(OLDEST_BROWSERS).map(([name, version]) => name + version),
  // esbuild cannot rewrite destructuring, and refuses Safari 12 and 13 for one bug: they get
  // `[a, ...rest] = [x, y]` wrong, with an array literal on the right. Avoid that form.
  supported: { destructuring: true },
  logLevel: "warning",
};

async function bundleCode(contents, options) {
  const { outputFiles } = await build({
    ...FOR_BROWSERS,
    stdin: { contents, resolveDir },
    outdir: "assets",
    write: false,
    bundle: true,
    format: "iife",
    define: MARK_TEXT,
    plugins: [compiledSchema],
    ...options,
  });
  return Object.fromEntries(outputFiles.map(({ path, text }) => [extname(path).slice(1), text]));
}

/** Returns `js`, and `css` if there is any. `path` is under src/, and `options` are esbuild's. */
export const bundle = (path, options) => bundleCode(`import "./${path}";`, options);

/** Calls of `h` compress better than the objects that Preact's own JSX runtime takes. */
const SMALL_JSX = {
  tsconfigRaw: {
    compilerOptions: { jsx: "react", jsxFactory: "$h", jsxFragmentFactory: "$Fragment" },
  },
  inject: [fileURLToPath(new URL("jsx.mjs", import.meta.url))],
};

export const bundlePage = (page) =>
  bundleCode(`import open from "./${page}/main"; open();`, SMALL_JSX);
