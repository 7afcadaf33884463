// What to call the people of a class list: as short as will tell them apart.

import { type Listed, type Remark, readTable } from "./table";

/** Last names serve a list whose columns come the other way round, too. */
export const FORMS = ["first", "last", "full"] as const;
export type Form = (typeof FORMS)[number];

export interface Pupil extends Listed {
  name: string;
}

export interface ClassList {
  pupils: Pupil[];
  /** In the order of their rows. */
  remarks: Remark[];
}

/** Close to what the server takes for the same name. It has the last word. */
export const fold = (name: string) => name.normalize("NFKC").toLowerCase();

export const fullName = ({ first, last }: Listed) => `${first} ${last}`.trim();

const lettersOf = (name: string) => name.match(/\P{M}\p{M}*/gu) ?? [];

/** "Sam", "Sam T.", "Sam Ta." and so on, up to "Sam Taylor". */
function waysToCall(person: Listed, form: Form): string[] {
  const { first, last } = person;
  const [main, other] = form === "last" && last ? [last, first] : [first, last];
  const letters = lettersOf(other);
  const cut = letters.slice(1).map((_, index) => letters.slice(0, index + 1).join(""));
  const ways = [
    main,
    ...cut.filter((start) => /[\p{L}\p{M}]$/u.test(start)).map((start) => `${main} ${start}.`),
    `${main} ${other}`.trim(),
  ];
  return form === "full" ? ways.reverse() : ways;
}

export function readClassList(source: string, form: Form, longest: number): ClassList {
  const { people, remarks } = readTable(source);
  const fits = (name: string) => lettersOf(name).length <= longest;
  const callable = people.flatMap((person) => {
    const ways = waysToCall(person, form).filter(fits);
    const cause = ways.length === 0 ? "too_long" : fullName(person).includes("\ufffd") && "garbled";
    if (cause) remarks.push({ row: person.row, cell: fullName(person), cause });
    return cause ? [] : [{ person, ways, folded: ways.map(fold) }];
  });

  const taken = new Set<string>();
  const pupils = callable.map((own) => {
    const isOwn = (way: string) =>
      callable.every((other) => other === own || !other.folded.includes(fold(way)));
    const best = own.ways.find(isOwn) ?? own.ways[0] ?? "";
    let name = best;
    for (let number = 2; taken.has(fold(name)); number++) {
      name = `${lettersOf(best)
        .slice(0, longest - ` ${number}`.length)
        .join("")} ${number}`;
    }
    taken.add(fold(name));
    return { ...own.person, name };
  });
  return { pupils, remarks: remarks.sort((a, b) => a.row - b.row) };
}
