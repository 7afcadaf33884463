import { useState } from "preact/hooks";
import { refereeOf } from "../../generated/games/referee";
import type { PieceId, Position, Square } from "../../generated/protocol";
import { SIDES } from "../../shared/armies";
import { Board } from "../../shared/board/Board";
import { squaresOf } from "../../shared/board/geometry";
import { type Players, playersOf, positionPieces, squarePowersOf } from "../../shared/board/pieces";
import { Choices } from "../../shared/Choices";
import { SideMark } from "../../shared/SideMark";
import { useDashboard } from "../context";
import { Action } from "../parts/Action";
import { Sheet } from "../parts/Sheet";
import "./amend.css";
import { type Correction, commandBetween, corrected, NO_CORRECTION, OFF_BOARD } from "./correction";
import { useHold } from "./useHold";

/** Edits a copy of the position. Nobody sees it, or walks, until it is applied as a whole. */
export function CorrectSheet({ position }: { position: Position }) {
  const { state, armies, actAndClose, close, dismissProblem } = useDashboard();
  const [correction, setCorrection] = useState(NO_CORRECTION);
  const [picked, setPicked] = useState<PieceId>();
  useHold();

  const players = playersOf(state.seats);
  const draft = corrected(position, correction);
  const command = commandBetween(position, draft);
  const change = ({
    squares,
    kings,
    it = correction.it,
    turn = correction.turn,
  }: Partial<Correction>) => {
    dismissProblem();
    setCorrection({
      squares: { ...correction.squares, ...squares },
      kings: { ...correction.kings, ...kings },
      it,
      turn,
    });
  };
  const tap = (square: Square) => {
    const occupant = draft.squares.indexOf(square);
    if (occupant >= 0) setPicked(occupant === picked ? undefined : occupant);
    else if (picked !== undefined) change({ squares: { [picked]: square } });
  };

  const footer = (
    <>
      <Action onPress={close}>{text.common.cancel}</Action>
      <Action look="primary" disabled={!command} onPress={() => command && actAndClose(command)}>
        {text.live.correct.submit}
      </Action>
    </>
  );
  return (
    <Sheet wide title={text.live.correct.title} footer={footer} hasDraft={command !== null}>
      <div class="amend">
        <Board
          size={draft.size}
          pieces={positionPieces(draft, players, state.room.settings.options)}
          armies={armies}
          squarePowers={squarePowersOf(draft, state.room.settings.options)}
          highlight={picked}
          tappable={squaresOf(draft.size)}
          onTap={tap}
        />
        <div class="dash-stack">
          <p class="amend-prompt" role="status">
            {picked === undefined
              ? text.live.correct.pick
              : text.live.correct.place({ name: players[picked]?.name ?? "" })}
          </p>
          <PieceEdits draft={draft} piece={picked} onChange={change} />
          {position.it === undefined && draft.it !== undefined && (
            <p class="dash-hint">{text.live.correct.startsRounds}</p>
          )}
          {draft.turn && draft.it === undefined && (
            <Choices
              legend={text.live.correct.turn}
              options={SIDES.map((value) => ({ value, label: armies[value] }))}
              value={draft.turn}
              onChange={(turn) => change({ turn })}
            />
          )}
          <Sideline draft={draft} players={players} picked={picked} onPick={setPicked} />
        </div>
      </div>
    </Sheet>
  );
}

export interface EditsProps {
  draft: Position;
  piece: PieceId | undefined;
  onChange(change: Partial<Correction>): void;
}

function PieceEdits({ draft, piece, onChange }: EditsProps) {
  const { Edits } = refereeOf(useDashboard().state.room.settings.game);
  if (piece === undefined || draft.squares[piece] === OFF_BOARD) return null;
  const isKing = draft.kings.includes(piece);
  return (
    <div class="dash-cluster">
      <Action look="small" onPress={() => onChange({ squares: { [piece]: OFF_BOARD } })}>
        {text.live.correct.remove}
      </Action>
      <Action look="small" onPress={() => onChange({ kings: { [piece]: !isKing } })}>
        {isKing ? text.live.correct.uncrown : text.live.correct.crown}
      </Action>
      {Edits && <Edits {...{ draft, piece, onChange }} />}
    </div>
  );
}

interface SidelineProps {
  draft: Position;
  players: Players;
  picked: PieceId | undefined;
  onPick(piece: PieceId): void;
}

/** Those who are out. Picking one and then a square brings them back. */
function Sideline({ draft, players, picked, onPick }: SidelineProps) {
  const out = players.flatMap((player, piece) =>
    player && draft.squares[piece] === OFF_BOARD ? [{ ...player, piece }] : [],
  );
  if (out.length === 0) return null;
  return (
    <>
      <h3>{text.live.correct.out}</h3>
      <div class="dash-cluster">
        {out.map(({ piece, side, name }) => (
          <button
            key={piece}
            type="button"
            class="button small"
            aria-pressed={piece === picked}
            onClick={() => onPick(piece)}
          >
            <SideMark side={side} />
            <bdi>{name}</bdi>
          </button>
        ))}
      </div>
    </>
  );
}
