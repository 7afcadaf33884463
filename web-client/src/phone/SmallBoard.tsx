import type { Square, Walk } from "../generated/protocol";
import { armyNames } from "../shared/armies";
import { Board, type BoardProps } from "../shared/board/Board";
import { centreOf, type Layout } from "../shared/board/geometry";
import { lobbyPieces, playersOf, positionPieces } from "../shared/board/pieces";
import { useSquareFit } from "../shared/board/useSquareFit";
import type { RoomState } from "../shared/link/state";
import type { Standing } from "../shared/seat/standing";

interface SmallBoardProps extends Pick<BoardProps, "onTap" | "overlay"> {
  state: RoomState;
  standing: Standing;
  targets?: Square[];
  /** Moves to make on a real board. */
  moves?: Walk[];
  /** With names where they fit, for someone who has only the screen to follow the game by. */
  named?: boolean;
  /** How full the rest of the screen is, where the board may be left out for lack of height. */
  space?: "roomy" | "crowded";
}

/** An arrow, a ring where a piece is put down, or a cross where it is taken off. */
function Move({ move: { from, to }, layout }: { move: Walk; layout: Layout }) {
  const start = centreOf(from || to, layout);
  const end = centreOf(to || from || 0, layout);
  const length = Math.hypot(end.x - start.x, end.y - start.y);
  const angle = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
  const arrow = `M0 0H${length - 30}m-30-28 30 28-30 28`;
  const inPlace = to ? "M0-48a48 48 0 1 0 .01 0" : "M-28-28 28 28M-28 28 28-28";
  const shape = length > 0 ? arrow : inPlace;
  return (
    <g class="table-move" transform={`translate(${start.x} ${start.y}) rotate(${angle})`}>
      <path d={shape} />
      <path d={shape} />
    </g>
  );
}

/** The board, turned the way that the player faces, with a ring around their piece. */
export function SmallBoard(props: SmallBoardProps) {
  const { state, standing, targets, moves = [], space, named } = props;
  const { position, seats, room, phase } = state;
  const { box, fitsNames } = useSquareFit(position?.size ?? room.size);
  const pieces = position
    ? positionPieces(position, playersOf(seats)).map((piece) => ({
        ...piece,
        hand: phase?.hands?.includes(piece.id),
      }))
    : lobbyPieces(seats);
  const look = space ? `small-board small-board-${space}` : "small-board";
  return (
    <div ref={box} class={named ? "fitted-board" : look}>
      <Board
        compact={!(named && fitsNames)}
        onTap={props.onTap}
        armies={armyNames(room.settings.options)}
        size={position?.size ?? room.size}
        pieces={pieces}
        facing={standing.side}
        highlight={position ? (standing.piece ?? undefined) : standing.id}
        targets={targets ?? moves.map(({ to }) => to)}
        overlay={(layout) =>
          props.overlay?.(layout) ??
          moves
            .filter(({ from, to }) => from || to)
            .map((move) => <Move key={move.id} {...{ move, layout }} />)
        }
      />
    </div>
  );
}
