import { armyNames } from "../../shared/armies";
import { positionPieces, squarePowersOf } from "../../shared/board/pieces";
import { DraftTable } from "../../shared/input/DraftTable";
import { InputBoard } from "../../shared/input/InputBoard";
import { MarksOver, MarksUnder } from "../../shared/reveal/marks";
import { lastMoveSquares } from "../story/recent";
import type { Scene } from "./useScene";

/** The board, or what a game shows in its place during a draft. */
export function Table({ scene }: { scene: Scene }) {
  const { asked, players, shown } = scene;
  if (shown.setting_up !== "draft" || !asked.game.Draft) return <GameBoard scene={scene} />;
  return (
    <div class="table table-draft">
      <DraftTable answerer={asked} shown={shown} players={players} side={asked.captain.side} />
    </div>
  );
}

/** The events whose trails lie on the board: on screens a round's, and otherwise all that are news. */
function trailsOf({ reveal, recent, real, input }: Scene) {
  const { stage, step } = reveal;
  if (stage !== "settled")
    return step?.cause === "orders" || stage === "aim" ? (step?.events ?? []) : [];
  if (input.gestures?.arrows?.size) return [];
  return recent.flatMap(({ step }) => (real || step.cause === "orders" ? step.events : []));
}

function GameBoard({ scene }: { scene: Scene }) {
  const { asked, players, reveal, shown, facing, input } = scene;
  const { phase, room } = asked.state;
  const { options } = room.settings;
  const { gestures } = input;
  const pieces = input.position ? positionPieces(shown, players, options) : reveal.pieces;
  const marks = { reveal, players, events: trailsOf(scene) };
  const hands = phase?.kind === "hands" ? phase.hands : undefined;
  const isRound = reveal.stage !== "settled" && reveal.step?.cause === "orders";
  return (
    <div class={isRound ? "table table-round reveal" : "table reveal"}>
      <InputBoard
        // Nothing may glide across the board when it is turned, or set up anew.
        key={[shown.number, shown.setting_up, facing].join()}
        targets={new Map()}
        {...gestures}
        layout={{ size: shown.size, facing }}
        pieces={pieces.map((piece) => ({ ...piece, hand: hands?.includes(piece.id) }))}
        compact={!scene.real && !players.some((player) => player?.name)}
        marked={lastMoveSquares(scene.frames)}
        highlight={
          shown.powers && scene.inspected !== gestures?.selected ? scene.inspected : undefined
        }
        squarePowers={squarePowersOf(shown, options)}
        armies={armyNames(options)}
        underlay={(layout) => <MarksUnder layout={layout} {...marks} />}
        overlay={(layout) => (
          <>
            <MarksOver layout={layout} {...marks} />
            {input.overlay?.(layout)}
          </>
        )}
        onSelect={(piece) => {
          scene.inspect(piece);
          gestures?.onSelect?.(piece);
        }}
      />
    </div>
  );
}
