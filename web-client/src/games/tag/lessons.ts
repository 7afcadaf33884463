import {
  type Lesson,
  OPPONENT,
  type Placer,
  step,
  TEAMMATE,
  turnLessons,
  YOU,
} from "../../phone/lessons";

/** Two rounds, in each of which the step to the left is stopped. */
export function lessons(at: Placer): [Lesson, Lesson] {
  const [first, second] = turnLessons(at);
  const stay = { kind: "stay", piece: YOU, square: at(10) } as const;
  const orders = (reason: "bounced" | "blocked", by: number): Lesson["choices"] => [
    { id: 0, kind: "stay", path: [], outcome: { ...stay, reason: "stayed" } },
    step(1, at, 14),
    { ...step(2, at, 15), outcome: { ...stay, reason, target: at(15), others: [by] } },
  ];
  return [
    { ...first, opening: "orders", choices: orders("bounced", TEAMMATE) },
    { ...second, opening: "orders", choices: [...orders("blocked", OPPONENT), ...second.choices] },
  ];
}
