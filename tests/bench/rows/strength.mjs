// The strong bot against the better one.

import { execFileSync } from "node:child_process";
import { inProject } from "../load/servers.mjs";

const FIRST_SEED = 0;

export function strength({ quick }) {
  const count = quick ? 10 : 200;
  const program = inProject("build/release/strength_benchmark");
  const figures = {};
  for (const game of ["classic", "enchanted", "tag"]) {
    const output = execFileSync(program, [game, count, FIRST_SEED].map(String));
    const { won, drawn, lost, mean_us, slowest_us } = JSON.parse(output);
    Object.assign(figures, {
      [`strong_${game}_percent`]: (100 * (won + drawn / 2)) / count,
      [`strong_${game}_won`]: won,
      [`strong_${game}_drawn`]: drawn,
      [`strong_${game}_lost`]: lost,
      [`strong_${game}_mean_ms`]: mean_us / 1e3,
      [`strong_${game}_slowest_ms`]: slowest_us / 1e3,
    });
  }
  return figures;
}
