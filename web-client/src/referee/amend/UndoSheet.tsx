import { useState } from "preact/hooks";
import type { Position } from "../../generated/protocol";
import { Board } from "../../shared/board/Board";
import { playersOf, positionPieces, squarePowersOf } from "../../shared/board/pieces";
import { standingSteps } from "../../shared/frames";
import { useDashboard } from "../context";
import { StepList } from "../live/History";
import { Action } from "../parts/Action";
import { Sheet } from "../parts/Sheet";
import { Stepper } from "../parts/Stepper";
import "./amend.css";
import { useHold } from "./useHold";

/** Shows the board as it will be, and the steps that go, before anything is taken back. */
export function UndoSheet({ position }: { position: Position }) {
  const { state, armies, history, actAndClose, close } = useDashboard();
  const [wanted, setWanted] = useState(1);
  useHold();

  const { options, orders_by } = state.room.settings;
  const steps = Math.min(wanted, position.undoable);
  const standing = standingSteps(history);
  const target = standing[standing.length - 1 - steps]?.position ?? position;
  const footer = (
    <>
      <Action onPress={close}>{text.common.cancel}</Action>
      <Action glyph="undo" look="primary" onPress={() => actAndClose({ type: "undo", steps })}>
        {text.live.undo.submit({ count: steps })}
      </Action>
    </>
  );
  return (
    <Sheet wide title={text.live.undo.title} footer={footer}>
      <div class="amend amend-undo">
        <div class="dash-stack">
          <Stepper
            label={text.live.undo.steps}
            value={steps}
            min={1}
            max={position.undoable}
            onChange={setWanted}
          />
          <p class="dash-hint">
            {orders_by === "pointing" ? text.record.undoAdvice : text.live.undo.advice}
          </p>
          <h3>{text.live.undo.takenBack}</h3>
          <StepList frames={standing.slice(-steps)} brief />
        </div>
        <Board
          size={target.size}
          armies={armies}
          squarePowers={squarePowersOf(target, options)}
          pieces={positionPieces(target, playersOf(state.seats), options)}
        />
      </div>
    </Sheet>
  );
}
