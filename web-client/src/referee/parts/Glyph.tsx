import { Icon, type IconName } from "../../shared/Icon";

/** The icons that only the dashboard needs, kept apart so that phones do not download them. */
const STROKES = {
  minus: "M5 12h14",
  next: "m5 5 7 7-7 7m8-14 7 7-7 7",
  undo: "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  pencil: "m4 20 1-5L16 4l4 4L9 19z",
  flag: "M5 21V4h14l-3 4.5 3 4.5H5",
  pin: "M12 21s-7-6-7-11a7 7 0 0 1 14 0c0 5-7 11-7 11zm0-11h.01",
  shuffle: "M3 7h4l9 10h5M3 17h4l9-10h5m-3-3 3 3-3 3m0 4 3 3-3 3",
  balance: "M5 9h14M5 15h14",
  cone: "M10 4h4l4 16H6zM3 20h18M8 13h8",
  phone: "M7 3h10v18H7zm5 14h.01",
  screen: "M3 4h18v12H3zm5 16h8",
  scan: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5m6-5h4v4h-4z",
  clock: "M12 3a9 9 0 1 0 .01 0zm0 5v4l3 2",
  download: "M12 4v11m-5-5 5 5 5-5M4 20h16",
  bin: "M4 7h16M9 7V3h6v4M6 7l1 14h10l1-14",
  moon: "M20 14A8.5 8.5 0 1 1 10 4a7 7 0 0 0 10 10z",
  unplugged: "M5 20v-3m6 3v-6m7 6v-3M15 4l6 6m0-6-6 6",
  snow: "M12 2v20M3.3 7l17.4 10M3.3 17L20.7 7M9 3.5l3 3 3-3M9 20.5l3-3 3 3",
  turn: "M20 12a8 8 0 1 1-2.6-5.9M19 2v5h-5",
  sound: "M3 9h4l5-5v16l-5-5H3zm13 0a4 4 0 0 1 0 6m3-9a8 8 0 0 1 0 12",
  muted: "M3 9h4l5-5v16l-5-5H3zm13 0 6 6m0-6-6 6",
  warning: "M12 3 2 21h20zm0 8v3m0 3.5h.01",
};

export type GlyphName = keyof typeof STROKES | IconName;

const isOwn = (name: GlyphName): name is keyof typeof STROKES => name in STROKES;

export function Glyph({ name }: { name: GlyphName }) {
  if (!isOwn(name)) return <Icon name={name} />;
  return (
    <svg class="icon glyph" data-icon={name} viewBox="0 0 24 24" aria-hidden="true">
      <path d={STROKES[name]} />
    </svg>
  );
}
