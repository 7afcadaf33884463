// The practice round is a script, not a game: each choice comes with its outcome.

import { phoneOf } from "../generated/games/phone";
import type { Choice, Instruction, PowerId, Side, Square } from "../generated/protocol";

export const YOU = 0;
export const TEAMMATE = 1;
export const OPPONENT = 2;

export interface Lesson {
  topic: keyof typeof text.phone.practice.tips;
  /** How it begins: with a hidden order, or as a turn does. */
  opening: "orders" | "hands" | "floor";
  powers?: (PowerId | null)[];
  /** By piece. */
  squares: Square[];
  choices: (Choice & { outcome: Instruction })[];
}

export type Placer = (square: Square) => Square;

/** The scripts are written for Red. White's are the same, with the board turned half around. */
export function lessonsFor(game: string, side: Side): [Lesson, Lesson] {
  const { lessons = turnLessons } = phoneOf(game);
  return lessons((square) => (side === "red" ? square : 33 - square));
}

/** A step from 10. */
export function step(id: number, at: Placer, to: 14 | 15): Lesson["choices"][number] {
  const [square, direction] = [at(to), to === 14 ? "forward_right" : "forward_left"] as const;
  const outcome = { kind: "go", piece: YOU, reason: "step", square, direction } as const;
  return { id, kind: "step", path: [square], direction, outcome };
}

export function turnLessons(at: Placer): [Lesson, Lesson] {
  const over = { direction: "forward_left", others: [OPPONENT] as number[] } as const;
  const outcome = { ...over, kind: "go", piece: YOU, reason: "jump", square: at(19) } as const;
  return [
    {
      topic: "step",
      opening: "hands",
      squares: [10, 11, 23].map(at),
      choices: [step(1, at, 14), step(2, at, 15)],
    },
    {
      topic: "jump",
      opening: "floor",
      squares: [10, 11, 15].map(at),
      choices: [{ ...over, id: 3, kind: "jump", path: [at(19)], outcome }],
    },
  ];
}
