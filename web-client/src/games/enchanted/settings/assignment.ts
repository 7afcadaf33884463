import type {
  Options,
  OwnPower,
  PowerId,
  PowerList,
  SeatId,
  SeatView,
  Side,
} from "../../../generated/protocol";
import { startersOf } from "../../../referee/seats/status";
import { ownPowers } from "../cards/cards";
import { powerList } from "../cards/lists";
import { freeId, isNameTaken, LONGEST_NAME } from "./own-powers";

/** Each side's powers in the order of its players, with null for one that is left to chance. */
export interface Assignment {
  red: PowerList;
  white: PowerList;
  /** What the ids of the referee's own powers stand for. */
  own: OwnPower[];
}

export function assignmentOf(options: Options): Assignment {
  return {
    red: powerList(options, "red_powers"),
    white: powerList(options, "white_powers"),
    own: ownPowers(options),
  };
}

export function optionsOf({ red, white, own }: Assignment): Options {
  return { red_powers: red, white_powers: white, own_powers: own };
}

/** Puts a power in one place of a list. Any place that had it gets this place's power instead. */
export function traded(list: PowerList, place: number, power: PowerId | null): PowerList {
  const former = list[place] ?? null;
  return Array.from({ length: Math.max(list.length, place + 1) }, (_, index) => {
    if (index === place) return power;
    return power !== null && list[index] === power ? former : (list[index] ?? null);
  });
}

/** A power that the referee chose for a place of a side, and for whoever had that place then. */
export interface Wish {
  side: Side;
  place: number;
  seat?: SeatId;
  power: PowerId | null;
}

/** People may have moved or left since a wish was made. It follows its person. */
export function withWishes(base: Assignment, wishes: Wish[], seats: SeatView[]): Assignment {
  const listOf = (side: Side) => {
    const line = startersOf(seats, side).map(({ id }) => id);
    return wishes.reduce((list, wish) => {
      if (wish.seat === undefined && wish.side !== side) return list;
      const place = wish.seat === undefined ? wish.place : line.indexOf(wish.seat);
      return place < 0 ? list : traded(list, place, wish.power);
    }, base[side]);
  };
  return { ...base, red: listOf("red"), white: listOf("white") };
}

const isSame = (a: OwnPower, b: OwnPower) =>
  a.name === b.name && a.sentence === b.sentence && String(a.parts) === String(b.parts);

/** The power under its own name or, where that is another's, as "Ninja 2", "Ninja 3" and so on. */
function namedApart(power: OwnPower, own: OwnPower[], twins: OwnPower[]): OwnPower {
  const stem = [...power.name].slice(0, LONGEST_NAME - " 99".length).join("");
  for (let number = 1; ; number++) {
    const named = number === 1 ? power : { ...power, name: `${stem.trim()} ${number}` };
    if (twins.some((twin) => isSame(twin, named)) || !isNameTaken(named.name, own)) return named;
  }
}

/**
 * A set that was saved in another room, where the ids of own powers meant something else. Those
 * that it uses join `known` under free ids and names. Null if there are too few ids.
 */
export function adopted(saved: Assignment, known: readonly OwnPower[]): Assignment | null {
  const own = [...known];
  const renamed = new Map<PowerId, PowerId>();
  const used = saved.own.filter(({ id }) => saved.red.includes(id) || saved.white.includes(id));
  for (const stored of used) {
    const unclaimed = known.filter(({ id }) => ![...renamed.values()].includes(id));
    const power = namedApart(stored, own, unclaimed);
    const twin = unclaimed.find((other) => isSame(other, power));
    const id = twin?.id ?? freeId(own);
    if (!id) return null;
    if (!twin) own.push({ ...power, id });
    renamed.set(power.id, id);
  }
  const translate = (list: PowerList) => list.map((id) => id && (renamed.get(id) ?? id));
  return { red: translate(saved.red), white: translate(saved.white), own };
}
