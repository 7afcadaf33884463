import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { readCatalogue } from "../../web-client/catalogue.mjs";
import { compiledSchema } from "../../web-client/compiled-schema.mjs";
import { MARK_TEXT, numberMentions, wordsScript } from "../../web-client/page-words.mjs";

const catalogue = readCatalogue();

/** Imports a TypeScript module by its path under web-client/src, with its words. */
export async function importSource(path, language = "en") {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL(`../../web-client/src/${path}`, import.meta.url))],
    bundle: true,
    write: false,
    format: "esm",
    define: MARK_TEXT,
    plugins: [compiledSchema],
    loader: { ".css": "empty" },
  });
  const { script, paths } = numberMentions(outputFiles[0].text, catalogue);
  const words = await wordsScript(paths, catalogue, language);
  // Each module keeps its own list of words, where a page has one for the whole window.
  const code = Buffer.from(`let $text;\n${words}\n${script}`).toString("base64");
  return import(`data:text/javascript;base64,${code}`);
}
