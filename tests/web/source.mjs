import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { compiledSchema } from "../../web-client/compiled-schema.mjs";

/** Imports a TypeScript module by its path under web-client/src. */
export async function importSource(path) {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL(`../../web-client/src/${path}`, import.meta.url))],
    bundle: true,
    write: false,
    format: "esm",
    plugins: [compiledSchema],
    loader: { ".css": "empty" },
    // The catalogue follows the browser's language, and must not follow this machine's.
    define: { navigator: "undefined" },
  });
  const code = Buffer.from(outputFiles[0].contents).toString("base64");
  return import(`data:text/javascript;base64,${code}`);
}
