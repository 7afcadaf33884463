// A round's record: an arrow for each piece that points, which goes to the room as it is drawn.

import type { PieceId, SeatView, Square } from "../../generated/protocol";
import { playersOf } from "../../shared/board/pieces";
import type { Answerer, Input } from "../../shared/input/input";
import { targetOf, targetsOf } from "../../shared/input/orders";
import { aimOf, type Swipe } from "../../shared/input/swipe";
import { choiceOf, type SeatAnswer } from "../../shared/link/answers";
import { isBeingRecorded } from "../../shared/link/state";
import { explain } from "../../shared/refusal";
import { useFresh } from "../../shared/useFresh";

/** What the last gesture left behind. */
interface Gesture {
  piece?: PieceId;
  /** It was tapped, and its targets are lit. */
  isPicked?: boolean;
  warning?: string;
  /** It was tapped, and a phone gives its orders. */
  onPhone?: SeatView;
}

/**
 * `unconfirmed` are on their way to the room, and show as if they were there. A referee may take a
 * seat over from its phone.
 */
export function useArrows(
  answerer: Answerer,
  unconfirmed: readonly SeatAnswer[],
  isReferee: boolean,
): Input | null {
  const { state, position, game, led, nameOf, request, act } = answerer;
  const { phase, room, seats } = state;
  const [last, setLast] = useFresh<Gesture>(`${phase?.prompt} ${phase?.kind}`, {});
  if (!phase || !isBeingRecorded(phase) || room.pause) return null;

  const { prompt } = phase;
  const targets = targetsOf(led.filter(({ own }) => own.choices));
  const ownOf = (id?: PieceId) => led.find(({ piece }) => piece === id)?.own;

  function orderOf(piece?: PieceId) {
    const own = ownOf(piece);
    const sending = unconfirmed.find((it) => it.seat === own?.seat && it.prompt === prompt);
    return own?.choices?.find(({ id }) => id === (sending ? choiceOf(sending) : own.pending));
  }
  const arrows = new Map<PieceId, Square>();
  for (const { piece } of led) {
    const order = orderOf(piece);
    const to = order && targetOf(order);
    if (to) arrows.set(piece, to);
  }

  const warn = (piece: PieceId, why: string) =>
    setLast({ piece, warning: text.record.why.of({ name: nameOf(piece), why }) });

  /** Without a square, the piece stays. */
  function record(piece: PieceId, to?: Square) {
    const own = ownOf(piece);
    if (!own) return;
    const { seat } = own;
    const choice = to && own.choices?.find((it) => targetOf(it) === to);
    setLast({ piece });
    request(
      choice
        ? { type: "answer", seat, prompt, choice: choice.id }
        : { type: "withdraw", seat, prompt },
    ).catch((error) => warn(piece, explain(error)));
  }

  function whyNot(piece: PieceId, to?: Square): string {
    if (!to) return text.record.why.edge;
    return game.whyNot?.(piece, to, position, playersOf(seats)) ?? text.play.orders.impossible;
  }

  function select(piece?: PieceId) {
    const seat = seats.find((it) => it.piece === piece);
    if (piece === undefined || !seat) return setLast({});
    if (targets.has(piece)) return setLast({ piece, isPicked: true });
    setLast({
      warning: text.record.why[seat.holder]({ name: nameOf(piece) }),
      onPhone: isReferee && seat.holder === "phone" ? seat : undefined,
    });
  }

  function swipe(piece: PieceId, how: Swipe) {
    const lit = targets.get(piece);
    if (!lit) return;
    const to = aimOf(how, lit);
    if (!to) {
      warn(piece, how.isStraight ? text.record.why.straight : whyNot(piece, how.near));
      return;
    }
    record(piece, to);
    if (how.isLong && to !== how.far) {
      warn(piece, text.record.why.asStep({ why: whyNot(piece, how.far) }));
    }
  }

  function hint({ piece, isPicked }: Gesture): string {
    if (piece === undefined) return text.record.hint;
    const [name, square] = [nameOf(piece), arrows.get(piece)];
    if (isPicked) return text.record.picked({ name });
    if (!square) return text.record.stays({ name });
    return (orderOf(piece)?.kind === "jump" ? text.record.jump : text.record.step)({
      name,
      square,
    });
  }

  const { piece = -1, onPhone } = last;
  const takeOver = onPhone && {
    label: text.record.takeOver,
    onTap() {
      setLast({});
      act({ type: "hand_over", seat: onPhone.id, to: "dashboard" });
    },
  };
  return {
    title: text.stage.call.point,
    hint: last.warning ?? hint(last),
    warns: last.warning !== undefined,
    actions: [
      takeOver ?? {
        label: text.record.stay,
        disabled: !arrows.has(piece),
        onTap: () => record(piece),
      },
    ],
    gestures: {
      targets,
      arrows,
      selected: last.isPicked ? piece : undefined,
      onSelect: select,
      onSend: record,
      onMiss: (missed, to) => warn(missed, whyNot(missed, to)),
      onSwipe: swipe,
    },
  };
}
