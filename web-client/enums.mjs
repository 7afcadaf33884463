// Writes the schema's lists whose order means something, which its types cannot carry.

import { readFile, writeFile } from "node:fs/promises";

const here = (path) => new URL(path, import.meta.url);
const { definitions } = JSON.parse(await readFile(here("../protocol/schema.json"), "utf8"));
const powers = [...definitions.BasicPower.enum, ...definitions.MixedPower.enum];

await writeFile(
  here("src/generated/powers.ts"),
  `export const POWERS_BY_NUMBER = ${JSON.stringify(powers)} as const;\n`,
);
