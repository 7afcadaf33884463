// Writes the schema's values that its types cannot carry: the powers' order, and the mixes.

import { readFile, writeFile } from "node:fs/promises";

const here = (path) => new URL(path, import.meta.url);
const { definitions } = JSON.parse(await readFile(here("../protocol/schema.json"), "utf8"));
const powers = [...definitions.BasicPower.enum, ...definitions.MixedPower.enum];

await writeFile(
  here("src/generated/powers.ts"),
  `export const POWERS_BY_NUMBER = ${JSON.stringify(powers)} as const;
export const MIXES = ${JSON.stringify(definitions.Mixes.const)} as const;\n`,
);
