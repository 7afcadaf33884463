// Started by scripts/bench. docs/performance.md explains the figures.

import { summarise } from "./figures.mjs";
import { bots, spectators } from "./rows/company.mjs";
import { field } from "./rows/field.mjs";
import { neighbours } from "./rows/neighbours.mjs";
import { page } from "./rows/page.mjs";
import { cpu, memory, traffic } from "./rows/peers.mjs";
import { idle, rules, start } from "./rows/rest.mjs";
import { district, longGame } from "./rows/scale.mjs";
import { soak } from "./rows/soak.mjs";
import { strength } from "./rows/strength.mjs";

const QUICK = { traffic, cpu, memory, idle, rules };
const USUAL = { ...QUICK, district, long: longGame, spectators, bots, neighbours, start };
const ALL = { ...USUAL, soak, strength, page, field };

const words = process.argv.slice(2);
const quick = words.includes("--quick");
const named = words.filter((word) => word !== "--quick" && word !== "--json");
if (!named.every((name) => Object.hasOwn(ALL, name))) {
  console.error(`Usage: scripts/bench [--quick] [--json] [${Object.keys(ALL).join("] [")}]`);
  process.exit(2);
}

const figures = {};
for (const name of named.length > 0 ? named : Object.keys(quick ? QUICK : USUAL)) {
  console.error(`Measuring ${name}…`);
  Object.assign(figures, await ALL[name]({ quick }));
}

const { spread, ...medians } = summarise(figures);
if (words.includes("--json")) {
  console.log(JSON.stringify({ ...medians, spread }));
} else {
  for (const [name, value] of Object.entries(medians)) {
    const range = spread[name] ? `  (${spread[name].join(" to ")})` : "";
    console.log(`${name.padEnd(28)}${String(value).padStart(8)}${range}`);
  }
}
process.exit(0);
