// Each diagram is a real position, in which the power is White's, so forward is up. A card shows
// five rows of it:
//
//      9  . 10  . 11      or, for the far row,      1  .  2  .  3
//      . 14  . 15  .                                .  6  .  7  .
//     17  . 18  . 19                                9  . 10  . 11
//      . 22  . 23  .                                . 14  . 15  .
//     25  . 26  . 27                               17  . 18  . 19

import type { BasicPower, Square } from "../../../generated/protocol";

/** From a pawn's square to where it ends. 18.5 is the light square between 18 and 19. */
export type Route = [from: Square, ...stops: number[]];

export interface Diagram {
  /** Where the pawn with the power stands. */
  on: Square;
  friends?: Square[];
  enemies?: Square[];
  /** The power of the first friend. */
  lent?: BasicPower;
  /** The action is an enemy's. */
  theirTurn?: true;
  routes?: Route[];
  /** What the power forbids. */
  barred?: Route[];
  /** Those who are captured, by the square on which they begin. */
  out?: Square[];
  /** Where its route ends, the pawn is crowned, or gives its place to a captured friend. */
  finish?: "crowned" | "traded";
}

// biome-ignore format: one diagram a line reads as a table
export const DIAGRAMS: Record<BasicPower, Diagram> = {
  latent: { on: 7, routes: [[7, 2]], finish: "crowned" },
  scout: { on: 26, routes: [[26, 22, 18]] },
  charge: { on: 26, enemies: [18], routes: [[26, 22, 15]], out: [18] },
  phase: { on: 26, friends: [22], enemies: [15], routes: [[26, 18.5, 10]] },
  lateral: { on: 17, friends: [18], routes: [[17, 19, 15]] },
  teleport: { on: 25, friends: [23], enemies: [15], routes: [[25, 10]] },
  retreat: { on: 18, enemies: [9, 14], routes: [[18, 23]] },
  bomb: { on: 18, friends: [22], enemies: [14, 15], out: [18, 14, 15] },
  forwarding: { on: 17, routes: [[17, 15]] },
  rear_guard: { on: 14, enemies: [18], routes: [[14, 23]], out: [18] },
  wizard: { on: 25, friends: [22], routes: [[22, 10]] },
  hold: { on: 14, enemies: [18], theirTurn: true, barred: [[18, 22], [18, 23]] },
  mega_jump: { on: 25, enemies: [22, 18], routes: [[25, 15]], out: [22, 18] },
  deception: { on: 26, enemies: [18], routes: [[26, 22, 18], [18, 22]] },
  orthogonal: { on: 26, enemies: [18], routes: [[26, 10]], out: [18] },
  push: { on: 25, enemies: [22, 18], routes: [[25, 22], [22, 18], [18, 15]] },
  general: { on: 26, friends: [22, 23], routes: [[22, 17], [23, 19]] },
  rook: { on: 26, routes: [[26, 10]] },
  bishop: { on: 25, routes: [[25, 11]] },
  slayer: { on: 22, enemies: [18, 15], routes: [[22, 18]], out: [18] },
  shooter: { on: 22, enemies: [18], routes: [[22, 15, 22]], out: [18] },
  phalanx: { on: 18, friends: [23], enemies: [15], theirTurn: true, barred: [[15, 22]] },
  fellowship: { on: 26, friends: [10], routes: [[26, 22, 10], [10, 22]] },
  slider: { on: 22, enemies: [19], routes: [[22, 17, 19], [19, 17]] },
  juxtapose: { on: 26, friends: [11], enemies: [15], routes: [[26, 22], [11, 15], [15, 11]] },
  reincarnate: { on: 22, routes: [[22, 18]], finish: "traded" },
  ethereal: { on: 25, friends: [18], enemies: [22], routes: [[25, 15]] },
  siren: { on: 25, enemies: [11], routes: [[11, 15]] },
  activation: { on: 26, friends: [18], routes: [[26, 22], [18, 14]] },
  doppelganger: { on: 26, friends: [22], lent: "rook", routes: [[26, 10]] },
  energize: { on: 26, enemies: [22], routes: [[26, 17, 11]], out: [22] },
  poison: { on: 18, enemies: [15], theirTurn: true, routes: [[15, 22]], out: [18, 15] },
  seize_ground: { on: 26, enemies: [22], routes: [[26, 17, 14]], out: [22] },
};
