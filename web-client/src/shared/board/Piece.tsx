import { Padlock, PowerTag } from "./CardMarks";
import { CELL, centreOf, type Layout } from "./geometry";
import { Burst, Cone, Crown, Hand, SideShape, Tick } from "./marks";
import { isLong, NameTag } from "./NameTag";
import type { BoardPiece } from "./pieces";

interface Props {
  piece: BoardPiece;
  layout: Layout;
  /** The width of the frame around the squares. */
  frame: number;
  compact: boolean;
  highlighted: boolean;
}

export function Piece({ piece, layout, frame, compact, highlighted }: Props) {
  const { x, y } = centreOf(piece.square, layout);
  const toward = centreOf(piece.motion?.toward ?? piece.square, layout);
  // A long name needs the room of its power's name for a second line. The power keeps its icon.
  const label = compact || !piece.power || isLong(piece.name) ? undefined : piece.power.name;
  const classes = [
    `piece piece-${piece.side}`,
    piece.it && "piece-it",
    piece.held && "piece-held",
    piece.faded && "piece-faded",
    highlighted && "piece-highlighted",
    piece.motion && `piece-${piece.motion.kind}`,
  ];
  return (
    <g
      class={classes.filter(Boolean).join(" ")}
      data-piece={piece.id}
      data-square={piece.square}
      // The style glides. Firefox before 91 drops it from a new element, and goes by the attribute.
      transform={`translate(${x} ${y})`}
      style={{
        transform: `translate(${x}px, ${y}px)`,
        "--toward-x": `${toward.x - x}px`,
        "--toward-y": `${toward.y - y}px`,
      }}
    >
      <g class="piece-body">
        <g class="piece-figure" transform={compact ? "scale(1.25)" : seating(piece, label)}>
          <Figure piece={piece} highlighted={highlighted} numbered={!compact} />
        </g>
        {label && <PowerTag name={label} />}
        {!compact && piece.name && (
          <NameTag
            name={piece.name}
            oneLine={label !== undefined}
            toLeft={x + frame - 2}
            toRight={layout.size * CELL - x + frame - 2}
          />
        )}
      </g>
    </g>
  );
}

/** A figure stands clear of its name below, and of its power's name above. */
function seating({ name, power }: BoardPiece, label: string | undefined): string {
  if (power) return `translate(0 ${label ? -5 : -22}) scale(0.86)`;
  return name ? "translate(0 -12)" : "scale(1.2)";
}

function crownPlace({ power }: BoardPiece, numbered: boolean): string | undefined {
  if (power) return numbered ? "translate(44 -8) scale(0.9)" : "translate(0 -33) scale(0.85)";
  return numbered ? "translate(0 -32) scale(0.9)" : undefined;
}

/** A power's icon takes the middle, and moves the square's number to the side. */
function Face({ piece, numbered }: { piece: BoardPiece; numbered: boolean }) {
  const { power, square } = piece;
  return (
    <>
      {power && <power.Glyph power={power.id} size={numbered ? 38 : 42} />}
      {numbered && power && <circle class="piece-number-plate" cx="-47" r="21" />}
      {numbered && (
        <text
          class={power ? "piece-number" : "piece-square"}
          x={power ? -47 : 0}
          y={power ? 9 : 10}
        >
          {square}
        </text>
      )}
    </>
  );
}

function Figure(props: { piece: BoardPiece; highlighted: boolean; numbered: boolean }) {
  const { piece, highlighted, numbered } = props;
  // With a power the number takes the left, so every badge goes to the right, past any crown.
  const badgeAt = (usual: string) =>
    `translate(${piece.power ? `${piece.king ? 78 : 46} 0` : usual})`;
  return (
    <>
      {highlighted && <circle class="piece-halo" r="52" />}
      {piece.motion?.kind === "power" && <circle class="piece-aura" r="52" />}
      {piece.it && <Burst />}
      <SideShape side={piece.side} />
      <Face piece={piece} numbered={numbered} />
      {piece.king && (
        <g class="piece-crown" transform={crownPlace(piece, numbered)}>
          <Crown />
        </g>
      )}
      {piece.bot && numbered && (
        <g class="piece-cone" transform={`${badgeAt("-39 -10")} scale(0.9)`}>
          <Cone />
        </g>
      )}
      {piece.held && (
        <g transform={numbered ? badgeAt("42 2") : "translate(25 22) scale(0.9)"}>
          <Padlock />
        </g>
      )}
      {piece.ready && !piece.hand && (
        <g class="piece-ready" transform={badgeAt("38 -16")}>
          <Tick />
        </g>
      )}
      {piece.hand && (
        <g class="piece-hand" transform={badgeAt("42 -14")}>
          <Hand />
        </g>
      )}
    </>
  );
}
