// Declares `text`, through which the pages say everything, with the English keys and arguments.

import { writeFile } from "node:fs/promises";
import { argumentsOf, isSentence, readCatalogue } from "./catalogue.mjs";

function typeOfUse({ type, cases }) {
  if (type === "argument") return "string | number";
  if (type !== "select") return "number";
  return cases.some(({ key }) => key === "true") ? "boolean" : "string";
}

function typeOfSentence(sentence) {
  const types = new Map();
  for (const use of argumentsOf(sentence)) {
    if (use.type !== "argument" || !types.has(use.arg)) types.set(use.arg, typeOfUse(use));
  }
  const fields = [...types].map(([name, type]) => `${name}: ${type}`);
  return fields.length > 0 ? `(values: { ${fields.join("; ")} }) => string` : "string";
}

function member([key, entry]) {
  return isSentence(entry)
    ? `/** ${entry} */\nreadonly "${key}": ${typeOfSentence(entry)};`
    : `readonly "${key}": {\n${members(entry)}\n};`;
}

const members = (group) => Object.entries(group).map(member).join("\n");

const write = (name, source) =>
  writeFile(new URL(`src/generated/${name}`, import.meta.url), source);

const catalogue = readCatalogue();
await write(
  "text.d.ts",
  `declare const text: {\nreadonly language: string;\n${members(catalogue.en)}\n};\n`,
);

const languages = Object.entries(catalogue).map(([code, { name }]) => [code, name || code]);
await write("languages.ts", `export const LANGUAGES = ${JSON.stringify(languages)} as const;\n`);

// A referee's own power must not be named like a stock power on anyone's phone.
const names = Object.values(catalogue)
  .flatMap(({ powers }) => Object.values(powers?.cards ?? {}).map(({ name }) => name))
  .filter(Boolean);
await write("power-names.ts", `export const STOCK_NAMES = ${JSON.stringify(names.sort())};\n`);
