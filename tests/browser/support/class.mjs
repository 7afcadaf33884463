const FIRST_NAMES =
  `Ada Ben Cleo Dev Elif Femi Gus Hana Ivan Jia Kofi Lena Mo Nia Omar Pia Quinn Rosa Sam
  Sam Tariq Uma Vera Wen Ximena Yusuf Zoë Alexandria`.split(/\s+/);

/** Twenty-eight, as a teacher copies them from a spreadsheet. Two are called Sam. */
export const PASTED_CLASS = FIRST_NAMES.map(
  (name, index) => `${index % 2 ? "Taylor" : "Brown"}, ${name}`,
).join("\n");
