import type { Square } from "../../../generated/protocol";
import { type Lesson, type Placer, step, turnLessons, YOU } from "../../../phone/lessons";

/** A plain step, and then a turn as a Scout. */
export function lessons(at: Placer): [Lesson, Lesson] {
  const scout = (id: number, via: Square, to: Square): Lesson["choices"][number] => ({
    id,
    kind: "power",
    power: "scout",
    path: [at(via), at(to)],
    outcome: {
      kind: "go",
      piece: YOU,
      square: at(to),
      reason: "power",
      power: "scout",
      via: [at(via)],
    },
  });
  const choices = [
    step(0, at, 14),
    step(1, at, 15),
    scout(2, 14, 17),
    scout(3, 14, 18),
    scout(4, 15, 18),
    scout(5, 15, 19),
  ];
  const [first] = turnLessons(at);
  return [
    first,
    {
      topic: "power",
      opening: "floor",
      squares: first.squares,
      powers: ["scout", "wizard", "bomb"],
      choices: choices.map((choice) => ({ ...choice, taps: choice.path.map(() => "go") })),
    },
  ];
}
