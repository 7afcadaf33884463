import type { Description } from "../../games/description";
import type { PublicView, SeatView } from "../../generated/protocol";
import { type BoardPiece, lobbyPieces, playersOf } from "../board/pieces";
import { Lineup } from "../stage/Lineup";
import { RevealBoard } from "./RevealBoard";
import type { Reveal } from "./useReveal";

interface Props {
  view: PublicView;
  reveal: Reveal;
  followed?: SeatView;
  SetUp: Description["stage"]["SetUp"];
}

/**
 * The board as it is now, with hands, ticks and absences. In the lobby: the starting squares. While
 * people wait beside the board, its place shows them.
 */
export function LiveBoard({ view, reveal, followed, SetUp }: Props) {
  const { room, seats, position, phase, presence } = view;
  const { options } = room.settings;
  const players = playersOf(seats, position);
  const idOf = (seat: SeatView | undefined) => (position ? seat?.piece : seat?.id) ?? undefined;
  // After a game, "ready" asks for a rematch, which is no matter for the board.
  const showsTicks = room.status !== "over" || room.pause === "floor_check";

  function withPresence(piece: BoardPiece): BoardPiece {
    const seat = seats.find((candidate) => idOf(candidate) === piece.id)?.id ?? -1;
    return {
      ...piece,
      hand: phase?.kind === "hands" && phase.hands?.includes(piece.id),
      ready: showsTicks && !piece.captain && presence.ready.includes(seat),
      faded: presence.away.includes(seat),
    };
  }

  const hasFloor = phase?.kind === "floor" || phase?.kind === "choose";
  const asked = hasFloor && phase.asked?.length === 1 ? phase.asked?.[0] : undefined;
  if (position?.setting_up && SetUp) {
    const isLocked = ({ id, holder, led_by }: SeatView) =>
      (holder === "bot" && !led_by) || presence.ready.includes(led_by ?? id);
    const locked =
      phase?.kind === "placing" && !room.pause ? seats.filter(isLocked).map(idOf) : undefined;
    return <SetUp {...{ position, players, options, locked }} />;
  }
  if (!position && room.wait_beside) {
    return (
      <Lineup title={text.stage.lineup.beside} members={lobbyPieces(seats)} options={options} />
    );
  }

  const askedSquare = asked === undefined ? undefined : position?.squares[asked];
  return (
    <RevealBoard
      // Seats and pieces are numbered apart, so nothing may glide from the lobby into a game.
      key={position?.number}
      size={position?.size ?? room.size}
      pieces={(position ? reveal.pieces : lobbyPieces(seats)).map(withPresence)}
      highlight={idOf(followed)}
      targets={askedSquare && reveal.stage === "settled" ? [askedSquare] : []}
      reveal={reveal}
      players={players}
      options={options}
      trails={phase?.kind === "walk"}
    />
  );
}
