/** "Kim, Lee, Sam", without the items that are empty. */
export const series = (items: (string | false | undefined)[]): string =>
  items.filter(Boolean).join(text.common.list.separator);

/** "Kim", "Kim and Sam", "Kim, Lee and Sam". */
export function list(items: string[]): string {
  const last = items[items.length - 1] ?? "";
  const others = items.slice(0, -1);
  return others.length > 0 ? text.common.list.and({ others: series(others), last }) : last;
}

/** "Kim or Lee or Sam". */
export const anyOf = (items: string[]): string =>
  items.reduce((others, last) => (others ? text.common.list.or({ others, last }) : last), "");

/** For a sentence out of a group in which only some have arguments. */
export const fill = <Values>(
  sentence: string | ((values: NoInfer<Values>) => string),
  values: Values,
): string => (typeof sentence === "string" ? sentence : sentence(values));
