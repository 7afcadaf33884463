/** Strokes on a 24 by 24 grid. */
export const STROKES = {
  back: "M20 12H5M11 5l-7 7 7 7",
  check: "M4 13l5 5L20 6",
  close: "M5 5l14 14M19 5L5 19",
  exit: "M10 4H4v16h6M9 12h12M16 7l5 5-5 5",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 10.5a1.5 1.5 0 1 0 .01 0",
  folder: "M3 5h7l2 3h9v11H3z",
  globe: "M12 3a9 9 0 1 0 .01 0M3 12h18M12 3c-5.5 5-5.5 13 0 18 5.5-5 5.5-13 0-18",
  hand: "M8 14V5.5a1.6 1.6 0 0 1 3.2 0V11 3.6a1.6 1.6 0 0 1 3.2 0V11 5a1.6 1.6 0 0 1 3.2 0v6.5V8a1.6 1.6 0 0 1 3.2 0v7c0 4-2.6 7-6.6 7-3 0-4.6-1-6.2-3.2L3.8 13c-1-1.8 1.2-3 2.4-1.5z",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4M12 15v2",
  menu: "M4 6h16M4 12h16M4 18h16",
  next: "M4 12h15M13 5l7 7-7 7",
  play: "M7 4l13 8-13 8z",
  plus: "M12 4v16M4 12h16",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  swap: "M4 8h16M16 4l4 4-4 4M20 16H4M8 12l-4 4 4 4",
  wait: "M6 3h12v3l-6 6 6 6v3H6v-3l6-6-6-6z",
};

export type IconName = keyof typeof STROKES;

/** Decoration in the colour and size of the text around it. Words must carry the meaning. */
export function Icon({ name }: { name: IconName }) {
  return (
    <svg
      class="icon"
      data-icon={name}
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      stroke-width="2.6"
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      <path d={STROKES[name]} />
    </svg>
  );
}
