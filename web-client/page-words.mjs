// Gives a page the words that it uses, and no others. In the page's finished script, each mention
// such as `text.phone.join.title` becomes a place in a list. A small script for each language
// fills that list, so a mention of a group, such as `text.errors[code]`, brings the whole group.

import { fileURLToPath } from "node:url";
import MessageFormat from "@messageformat/core";
import compileModule from "@messageformat/core/compile-module.js";
import { build } from "esbuild";
import { argumentsOf, entryAt, isSentence } from "./catalogue.mjs";

/** esbuild's `define` for a page: a name that survives minifying, and that nothing else has. */
export const MARK_TEXT = { text: "$text" };
const MENTION = /\$text((?:\.\w+)*)/g;

const keysOf = (mention) => mention.split(".").slice(1);
const startsWith = (keys, path) => path.every((key, at) => key === keys[at]);

/** The sentence or group that is meant. Any further keys are a string's own, such as `length`. */
function pathOf(keys, english) {
  const last = keys.findIndex((_, at) => isSentence(entryAt(english, keys.slice(0, at + 1))));
  const path = last < 0 ? keys : keys.slice(0, last + 1);
  if (path.length === 0 || entryAt(english, path) === undefined) {
    throw new Error(`${["text", ...keys].join(".")} names no sentence or group in en.json.`);
  }
  return path;
}

/** Returns the script with its mentions numbered, and the path of keys for each number. */
export function numberMentions(marked, catalogue) {
  const english = { ...catalogue.en, language: "en" };
  const mentioned = [...marked.matchAll(MENTION)].map(([, keys]) => pathOf(keysOf(keys), english));
  // What is in a mentioned group is reached through that group.
  const widest = (keys) =>
    mentioned.filter((path) => startsWith(keys, path)).sort((a, b) => a.length - b.length)[0];
  const paths = [...new Set(mentioned.map(widest))];
  const script = marked.replace(MENTION, (_, mention) => {
    const keys = keysOf(mention);
    const path = widest(keys);
    return [`$text[${paths.indexOf(path)}]`, ...keys.slice(path.length)].join(".");
  });
  return { script, paths };
}

/** `biDiSupport` keeps a Latin name from reordering the numbers beside it. */
function compile(languages, messages, biDiSupport) {
  const source = compileModule(new MessageFormat(languages, { biDiSupport }), messages);
  const [imports, expression] = source.split(/^export default/m);
  return { imports, expression };
}

/** A module that fills the list: with a function for a sentence that has arguments. */
function wordsModule(paths, catalogue, language) {
  // By language, since a sentence that falls back to English needs English plurals too.
  const functions = { en: [], [language]: [] };
  const isRightToLeft = catalogue[language].dir === "rtl";

  function expressionFor(path) {
    if (path[0] === "language") return JSON.stringify(language);
    const english = entryAt(catalogue.en, path);
    if (!isSentence(english)) {
      // Sorted, so that no page can come to depend on the order in a file.
      const keys = Object.keys(english).sort();
      return `{${keys.map((key) => `"${key}": ${expressionFor([...path, key])}`)}}`;
    }
    // Translators' tools write an empty string for what is not translated yet.
    const from = entryAt(catalogue[language], path) ? language : "en";
    const sentence = entryAt(catalogue[from], path);
    if (argumentsOf(english).length === 0) {
      return JSON.stringify(new MessageFormat(from).compile(sentence)());
    }
    functions[from].push(sentence);
    return compile(from, sentence, isRightToLeft).expression;
  }

  const list = `[${paths.map(expressionFor)}]`;
  return `${compile(Object.keys(functions), functions, isRightToLeft).imports}\n$text = ${list};`;
}

/** The script that must run before the page's own. `options` are esbuild's. */
export async function wordsScript(paths, catalogue, language, options) {
  const { outputFiles } = await build({
    ...options,
    stdin: {
      contents: wordsModule(paths, catalogue, language),
      resolveDir: fileURLToPath(new URL(".", import.meta.url)),
    },
    bundle: true,
    write: false,
    format: "iife",
  });
  return outputFiles[0].text;
}
