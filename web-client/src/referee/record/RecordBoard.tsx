import { armyNames } from "../../shared/armies";
import { centreOf, type Layout } from "../../shared/board/geometry";
import { type BoardPiece, positionPieces, squarePowersOf } from "../../shared/board/pieces";
import { InputBoard } from "../../shared/input/InputBoard";
import { isBeingRecorded } from "../../shared/link/state";
import { MarksOver, MarksUnder } from "../../shared/reveal/marks";
import type { Recorder } from "./useRecorder";

/** The one board of a room that points: it counts down, takes the record, and shows the walk. */
export function RecordBoard({ recorder }: { recorder: Recorder }) {
  const { answerer, players, reveal, input, layout } = recorder;
  const { state, position, led } = answerer;
  const { phase, room, seats, presence } = state;
  const { options } = room.settings;

  const isWalk = phase?.kind === "walk";
  const events = isWalk || (reveal.stage !== "settled" && !input) ? reveal.step?.events : [];
  const marks = { reveal, players, layout, events: events ?? [] };
  const seatOf = ({ id }: BoardPiece) => seats.find(({ piece }) => piece === id);
  const shown = input
    ? positionPieces(input.position ?? position, players, options)
    : reveal.pieces;
  const pieces = shown.map((piece) => ({
    ...piece,
    hand: phase?.hands?.includes(piece.id),
    ready: room.pause === "floor_check" && presence.ready.includes(seatOf(piece)?.id ?? -1),
    faded: isBeingRecorded(phase) && !led.some((own) => own.piece === piece.id),
  }));
  const onPhones = input ? pieces.filter((piece) => seatOf(piece)?.holder === "phone") : [];

  return (
    <div class={`record-board reveal reveal-${reveal.stage}`}>
      <InputBoard
        // Nothing may glide across the board when it is turned, or set up anew.
        key={[position.number, layout.facing, layout.sideways].join()}
        targets={new Map()}
        {...input?.gestures}
        layout={layout}
        pieces={pieces}
        squarePowers={squarePowersOf(position, options)}
        armies={armyNames(options)}
        underlay={() => <MarksUnder {...marks} />}
        overlay={() => (
          <>
            {!input && <MarksOver {...marks} />}
            {onPhones.map((piece) => (
              <PhoneMark key={piece.id} piece={piece} layout={layout} />
            ))}
            {input?.overlay?.(layout)}
          </>
        )}
      />
      <Count recorder={recorder} />
    </div>
  );
}

/** In the place where a bot has its cone. */
function PhoneMark({ piece, layout }: { piece: BoardPiece; layout: Layout }) {
  const { x, y } = centreOf(piece.square, layout);
  return <rect class="record-phone" x={x - 54} y={y - 46} width="26" height="40" rx="6" />;
}

/** 3, 2, 1 over the whole board. POINT shows there for a moment, and takes no touch. */
function Count({ recorder: { call } }: { recorder: Recorder }) {
  if (call?.tone !== "count" && call?.tone !== "point") return null;
  return (
    <p key={call.tone} class={`record-count record-count-${call.tone}`} aria-hidden="true">
      {call.headline}
    </p>
  );
}
