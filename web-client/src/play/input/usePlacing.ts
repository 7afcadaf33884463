// A secret set-up. A tap only shows a pawn's card, so that reading them all moves nothing: pawns
// trade squares by a drag, or by "Trade places" and a tap.

import type { PieceId, Square } from "../../generated/protocol";
import type { Input } from "../../shared/input/input";
import { useFresh } from "../../shared/useFresh";
import type { Asked } from "./asked";

export function usePlacing({ state, position, captain, shared, act }: Asked): Input | null {
  const { phase, room } = state;
  const [{ selected, trading }, setChosen] = useFresh<{ selected?: PieceId; trading?: boolean }>(
    `${phase?.prompt} ${captain.side}`,
    {},
  );
  const entries = [captain, ...captain.led].map(({ own }) => own);
  const { placing, powers } = entries.find((own) => own.placing) ?? {};
  const locked = captain.own.ready;
  if (phase?.kind !== "placing" || room.pause || !placing || (shared && locked)) return null;

  const squares = position.squares.map(
    (_, id) => placing.find(({ piece }) => piece === id)?.square ?? 0,
  );
  const secret = { ...position, squares, powers };
  if (locked) {
    return { title: text.seat.placing.lockedIn, hint: text.play.placing.wait, position: secret };
  }

  const open = placing.filter(({ locked }) => !locked).map(({ square }) => square);
  const targets = new Map(
    captain.led.map(({ piece }) => [piece, open.filter((square) => square !== squares[piece])]),
  );

  function trade(id: PieceId, to: Square) {
    const own = captain.led.find(({ piece }) => piece === id)?.own;
    const choice = own?.choices?.find(({ path }) => path[0] === to);
    if (!own || !choice || !phase) return;
    act({ type: "answer", seat: own.seat, prompt: phase.prompt, choice: choice.id });
    setChosen({ selected: id });
  }

  return {
    title: text.seat.question.place,
    hint: trading ? text.play.placing.withWhom : text.play.placing.hint,
    position: secret,
    actions: [
      {
        label: trading ? text.common.cancel : text.seat.placing.trade,
        disabled: !targets.has(selected ?? -1),
        onTap: () => setChosen({ selected, trading: !trading }),
      },
      {
        label: text.play.placing.lockIn,
        primary: true,
        onTap: () => act({ type: "ready", seat: captain.seat }),
      },
    ],
    gestures: {
      targets,
      selected: trading ? selected : undefined,
      onSelect: (piece) => setChosen({ selected: piece }),
      onSend: trade,
    },
  };
}
