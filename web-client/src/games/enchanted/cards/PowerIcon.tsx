import type { PowerId } from "../../../generated/protocol";
import { CardIcon } from "../../../shared/cards";
import type { StockPower } from "./cards";

/** Strokes on a 24 by 24 grid. */
const STROKES: Record<StockPower, string> = {
  latent: "M12 2C8 2 4 9 4 14a8 8 0 0 0 16 0c0-5-4-12-8-12zM4.5 12l4 3.5L12 11l3.5 4.5 4-3.5",
  scout: "M4 12l8-8 8 8M4 21l8-8 8 8",
  charge: "M3 3c-1 5 1 7 5 7h8c4 0 6-2 5-7M6.5 10L9 21h6l2.5-11M11 17h2",
  phase: "M7 22h13c0-10-1-16-9-17L9 2 8 6l-5 7 2.5 2.5L11 12c0 4-4 5-4 10z",
  lateral: "M2 12h20M8 6l-6 6 6 6M16 6l6 6-6 6",
  teleport: "M11 12a2.5 2.5 0 0 1 5 0 5 5 0 0 1-10 0 7.5 8 0 0 1 15 0c0 6-4 10-10 10",
  retreat: "M4 14V9a6 6 0 0 1 12 0v12M10 15l6 6 6-6",
  bomb: "M10 8a7 7 0 1 0 .01 0M15 10l3-3M18 2v1M22 7h-1M22 3l-.5.5M6.5 15A3.5 3.5 0 0 1 10 11.5",
  forwarding: "M2 3h20M12 22V9M5 15l7-7 7 7",
  rear_guard: "M1.5 12c5-10 16-10 21 0-5 10-16 10-21 0zM12 10a2 2 0 1 0 .01 0",
  wizard: "M3 21l9-9M16 2l1.5 4.5L22 8l-4.5 1.5L16 14l-1.5-4.5L10 8l4.5-1.5zM5 6h.01M19 19h.01",
  hold: "M4 11h16v11H4zM7.5 11V7a4.5 4.5 0 0 1 9 0v4M12 15v3",
  mega_jump: "M2 20C2-1 22-1 22 20M8.5 17a1.3 1.3 0 1 0 .01 0M15.5 17a1.3 1.3 0 1 0 .01 0",
  deception:
    "M2 6l10 2 10-2c0 8-2 12-5 12-2 0-3-2-5-2s-3 2-5 2c-3 0-5-4-5-12zM6.5 11.5l2 1M17.5 11.5l-2 1",
  orthogonal: "M12 2v20M2 12h20M9 5l3-3 3 3M9 19l3 3 3-3M5 9l-3 3 3 3M19 9l3 3-3 3",
  push: "M2 12h10M7 7l5 5-5 5M16 4h6v16h-6z",
  general: "M12 2l3 7 7 .5-5.5 5L18.5 22 12 18l-6.5 4 2-7.5L2 9.5 9 9z",
  rook: "M4 22h16l-3-4v-7l3-2V3h-3v3h-3.5V3h-3v3H7V3H4v6l3 2v7z",
  bishop: "M12 2C4 9 4 13 8 17h8c4-4 4-8-4-15zM15.5 7L12 11M5 22h14",
  slayer: "M22 2h-5L7 13l4 4L22 7zM4 11l9 9M8 16l-5 5",
  shooter: "M12 4a8 8 0 1 0 .01 0M12 1.5V8M12 16v6.5M1.5 12H8M16 12h6.5",
  phalanx: "M12 2l9 3c0 9-3 14-9 17C6 19 3 14 3 5zM12 2v20",
  fellowship: "M12 21C-6 9 6-2 12 7c6-9 18 2 0 14z",
  slider: "M3 7h18M16 2l5 5-4 4M21 17H3M7 13l-4 4 5 5",
  juxtapose: "M2 6h4l9 12h7M2 18h4l9-12h7M18 2l4 4-4 4M18 14l4 4-4 4",
  reincarnate: "M12 22V11c0-6 4-8 10-8 0 6-4 9-10 9M12 16c-6 0-10-2-10-8 6 0 10 2 10 8M6 22h12",
  ethereal: "M4 22V10a8 8 0 0 1 16 0v12l-4-3-4 3-4-3zM9 10v1.5M15 10v1.5",
  siren: "M9 18V5l12-3v14M9 18a3.2 3.2 0 1 0 0 .01M21 16a3.2 3.2 0 1 0 0 .01M9 9l12-3",
  activation: "M12 2v10M6.5 6a9 9 0 1 0 11 0",
  doppelganger: "M9 9h13v13H9zM15 5V2H2v13h3",
  energize: "M14 2L4 14h7l-1 8 10-12h-7z",
  poison:
    "M8 22v-4C-1 13 3 2 12 2s13 11 4 16v4zM8.5 10a1 1 0 1 0 .01 0M15.5 10a1 1 0 1 0 .01 0M12 19v3",
  seize_ground: "M5 22V2M5 3h16l-4 5 4 5H5",
  ranger: "M12 2l6 8h-3l6 8H3l6-8H6zM12 18v4",
  paladin: "M4 19v-9a8 8 0 0 1 16 0v9l-8 3zM8 11h8M12 11v6",
  witch: "M2 20h20M6 20l5-16 7-2-3 5 3 13M8 15h8.5",
};

interface GlyphProps {
  power: PowerId;
  /** Its width and height, in the units of the drawing that it is part of. */
  size: number;
}

/**
 * A power's icon for use inside an SVG: drawn around the origin, in the CSS `color`. The referee's
 * own powers are lettered from A.
 */
export function PowerGlyph({ power, size }: GlyphProps) {
  const [, own] = power.split("own_");
  return (
    <g data-power={power} transform={`scale(${size / 24}) translate(-12 -12)`}>
      {own ? (
        <text
          x="12"
          y="21"
          fill="currentColor"
          font-size="25"
          font-weight="900"
          text-anchor="middle"
        >
          {String.fromCharCode("A".charCodeAt(0) + Number(own) - 1)}
        </text>
      ) : (
        <path
          d={STROKES[power as StockPower]}
          fill="none"
          stroke="currentColor"
          stroke-width="2.5"
          stroke-linecap="round"
          stroke-linejoin="round"
        />
      )}
    </g>
  );
}

export function PowerIcon({ power }: { power: PowerId }) {
  return <CardIcon card={{ id: power, Glyph: PowerGlyph }} />;
}
