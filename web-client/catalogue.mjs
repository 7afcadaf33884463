// Reads and checks text/, which has one file for each language: nested JSON, whose strings are in
// ICU MessageFormat. English says which sentences there are, and which arguments each has.

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import MessageFormat from "@messageformat/core";
import { parse } from "@messageformat/parser";

export const isSentence = (entry) => typeof entry === "string";

/** The entry at a path of keys, if there is one. */
export const entryAt = (tree, path) => path.reduce((entry, key) => entry?.[key], tree);

/** The sentence's arguments as the parser gives them, once for each use. */
export function argumentsOf(sentence) {
  const within = (tokens) =>
    tokens
      .filter((token) => token.arg)
      .flatMap((token) => [token, ...(token.cases ?? []).flatMap(({ tokens }) => within(tokens))]);
  return within(parse(sentence));
}

function checkSentence(sentence, english, language) {
  if (!isSentence(sentence) || !isSentence(english)) {
    throw new Error("English has no such sentence.");
  }
  new MessageFormat(language).compile(sentence);
  const known = argumentsOf(english).map(({ arg }) => arg);
  const unknown = argumentsOf(sentence).find(({ arg }) => !known.includes(arg));
  if (unknown) throw new Error(`English has no argument {${unknown.arg}}.`);
}

function check(catalogue, language, path = []) {
  const entry = entryAt(catalogue[language], path);
  if (entry instanceof Object) {
    for (const key of Object.keys(entry)) check(catalogue, language, [...path, key]);
    return;
  }
  try {
    checkSentence(entry, entryAt(catalogue.en, path), language);
  } catch (error) {
    throw new Error(`${language}.json, ${path.join(".")}: ${error.message}`);
  }
}

/** Returns each language's sentences by its code, or throws at the first faulty one. */
export function readCatalogue(folder = fileURLToPath(new URL("text", import.meta.url))) {
  const catalogue = {};
  for (const file of readdirSync(folder).filter((name) => name.endsWith(".json"))) {
    try {
      catalogue[basename(file, ".json")] = JSON.parse(readFileSync(join(folder, file), "utf8"));
    } catch (error) {
      throw new Error(`${file}: ${error.message}`);
    }
  }
  for (const language of new Set(["en", ...Object.keys(catalogue)])) check(catalogue, language);
  return catalogue;
}
