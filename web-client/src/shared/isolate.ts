const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** Fences in a name that runs against its page, and would reorder the numbers next to it. */
export const isolate = (name: string) =>
  RIGHT_TO_LEFT.test(name) === (text.dir === "rtl") ? name : `\u2068${name}\u2069`;
