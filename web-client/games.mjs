// Writes what each page imports in place of the games: for every part of a description, a module
// that gathers that part alone from the games of src/games/list.json that have it.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";

const PARTS = ["home", "phone", "pieces", "play", "print", "referee", "replay", "seat", "stage"];

const here = (path) => new URL(`src/${path}`, import.meta.url);
const games = JSON.parse(readFileSync(here("games/list.json"), "utf8"));
const having = (file) => games.filter((game) => existsSync(here(`games/${game}/${file}`)));
const write = (file, lines) => writeFileSync(here(`generated/games/${file}`), lines.join("\n"));

mkdirSync(here("generated/games"), { recursive: true });
write("list.ts", [
  `export const GAMES = ${JSON.stringify(games)} as const;`,
  "export type Game = (typeof GAMES)[number];",
]);
write(
  "phone.css",
  having("phone.css").map((game) => `@import "../../games/${game}/phone.css";`),
);
for (const part of PARTS) {
  const found = having(`${part}.tsx`);
  const type = `Description["${part}"]`;
  write(`${part}.ts`, [
    'import type { Description } from "../../games/description";',
    ...found.map((game) => `import ${game} from "../../games/${game}/${part}";`),
    // A function, since a game may import the very module that asks for it.
    `export const byGame = (): Record<string, ${type}> => ({ ${found} });`,
    `export const ${part}Of = (game: string): ${type} => byGame()[game] ?? {};`,
  ]);
}
