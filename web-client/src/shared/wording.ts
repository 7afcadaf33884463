/** "Sam, White, It", without the items that are empty. */
export const series = (items: (string | false | undefined)[]): string =>
  items.filter(Boolean).join(text.common.list.separator);

/** "Go to 15. You are It! Tag someone", without the items that are empty. */
export const sentences = (items: (string | false | 0 | null | undefined)[]): string =>
  items.reduce<string>((said, next) => {
    if (!said || !next) return said || next || "";
    // What follows the full stop: a space, or in Chinese nothing.
    const stop = text.common.stop;
    return said + (/[.?!。？！؟]$/.test(said) ? stop.slice(1) : stop) + next;
  }, "");

/** "Password: pear". */
export const labelled = (label: string, value: string) => label + text.common.colon + value;

/** "Kim", "Kim and Sam", "Kim, Lee and Sam". */
export function list(items: string[]): string {
  const last = items[items.length - 1] ?? "";
  const others = items.slice(0, -1);
  return others.length > 0
    ? text.common.list.and({ others: others.join(text.common.list.names), last })
    : last;
}

/** "Kim or Lee or Sam". */
export const anyOf = (items: string[]): string =>
  items.reduce((others, last) => (others ? text.common.list.or({ others, last }) : last), "");

/** For a sentence out of a group in which only some have arguments. */
export const fill = <Values>(
  sentence: string | ((values: NoInfer<Values>) => string),
  values: Values,
): string => (typeof sentence === "string" ? sentence : sentence(values));
