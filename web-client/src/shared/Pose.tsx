import type { SVGAttributes } from "preact";
import { STROKES } from "./Icon";

const LEGS = "M50 33v24l-9 29m9-29 9 29M50 33";
const STANDING = `${LEGS} 35 43l-4 17M50 33`;
const MAT = "M29 80H20L8 98h84L80 80h-9";

/** On a grid of 100: where the head is, the body's thick strokes, and the thin ones around it. */
const POSES = {
  point: [[50, 13], `${STANDING}l13 3 37 4`, MAT],
  pointTwice: [[50, 13], `${LEGS}l48-3M50 45l48 3`, MAT],
  stay: [[50, 13], `${STANDING}l15 10 4 17`, MAT],
  walk: [
    [57, 11],
    "M55 31 52 57l13 15 8 21M52 57 45 77 31 92M80 55l-14-7-11-17-15 11-4 16",
    "M2 95h6m7 0h4",
  ],
  out: [
    [33, 20],
    "M33 41v24h28v27M33 42l13 11h13",
    "M10 76h40M16 76v20M44 76v20M66 8l28 28M94 8 66 36",
  ],
  freeze: [null, "", "M31 4h38l27 27v38L69 96H31L4 69V31z"],
} as const;

export type PoseName = keyof typeof POSES;

interface PoseProps extends SVGAttributes<SVGSVGElement> {
  name: PoseName;
  /** It faces right otherwise. */
  facesLeft?: boolean;
}

/** What to do, for someone who reads no words and tells no colours apart. */
export function Pose({ name, facesLeft, ...box }: PoseProps) {
  const [head, body, rest] = POSES[name];
  return (
    <svg class="pose" data-pose={name} viewBox="0 0 100 100" aria-hidden="true" {...box}>
      <g transform={facesLeft ? "matrix(-1 0 0 1 100 0)" : undefined}>
        {head ? (
          <circle cx={head[0]} cy={head[1]} r="7" fill="currentColor" />
        ) : (
          <path d={STROKES.hand} transform="matrix(3 0 0 3 15 14)" stroke-width="2" />
        )}
        <path d={body} />
        <path d={rest} stroke-width="5" />
      </g>
    </svg>
  );
}
