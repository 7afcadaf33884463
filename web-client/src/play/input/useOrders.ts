// A simultaneous round: an arrow for any of the captain's pieces, and one confirmation.

import type { PieceId, Square } from "../../generated/protocol";
import { playersOf } from "../../shared/board/pieces";
import type { Input, Led } from "../../shared/input/input";
import { targetOf, targetsOf } from "../../shared/input/orders";
import { takesHiddenOrders } from "../../shared/link/state";
import { useFresh } from "../../shared/useFresh";
import type { Asked } from "./asked";
import { type Orders, useGivenOrders } from "./useGivenOrders";

interface Drawing {
  /** Absent until the captain changes what was given. */
  orders?: Orders;
  selected?: PieceId;
  warning?: string;
}

const mayStay = ({ own }: Led) => own.choices?.some(({ kind }) => kind === "stay");
const spell = (orders: Orders) => String(orders.map(({ piece, choice }) => [piece, choice]).sort());

export function useOrders(asked: Asked): Input | null {
  const { state, position, captain, shared, game } = asked;
  const { phase, room } = state;
  const { given, delivery, wereDropped, give } = useGivenOrders(asked);
  const [drawing, setDrawing] = useFresh<Drawing>(`${phase?.prompt} ${captain.side}`, {});
  const pieces = captain.led.filter(({ own }) => own.choices);
  const isIn = Boolean(captain.own.ready);
  if (!takesHiddenOrders(phase) || room.pause || pieces.length === 0) return null;
  if (shared && isIn) return null;

  const news = wereDropped && !drawing.orders ? text.phone.dropped.own : undefined;
  const { orders = given, selected, warning = news } = drawing;
  const choicesOf = (id?: PieceId) => pieces.find(({ piece }) => piece === id)?.own.choices ?? [];
  const without = (id?: PieceId) => orders.filter(({ piece }) => piece !== id);
  const arrows = new Map<PieceId, Square>();
  for (const { piece, choice } of orders) {
    const to = choicesOf(piece)
      .find(({ id }) => id === choice)
      ?.path.slice(-1)[0];
    if (to) arrows.set(piece, to);
  }
  const targets = targetsOf(pieces);
  const owing = pieces.filter((led) => !mayStay(led) && !arrows.has(led.piece));
  const isCurrent = isIn && delivery === "done" && spell(orders) === spell(given);

  function aim(piece: PieceId, to: Square) {
    const choice = choicesOf(piece).find((candidate) => targetOf(candidate) === to);
    if (!choice) return;
    setDrawing({
      orders: [...without(piece), { piece, choice: choice.id }],
      warning: choice.last_chance ? text.play.orders.farRow : undefined,
    });
  }

  function miss(id: PieceId, to: Square) {
    const why = game.whyNot?.(id, to, position, playersOf(state.seats));
    setDrawing({ orders, warning: why ?? text.play.orders.impossible });
  }

  function hint() {
    if (owing.length > 0) return text.play.orders.owing({ count: owing.length });
    if (isCurrent) return text.play.orders.mayChange;
    return pieces.every(mayStay) ? text.play.orders.hint : text.play.orders.allPoint;
  }

  const canErase = pieces.some((led) => led.piece === selected && mayStay(led));
  return {
    title: isCurrent ? text.play.orders.areIn : text.play.orders.title,
    hint: warning ?? hint(),
    warns: warning !== undefined,
    actions: [
      canErase &&
        arrows.has(selected ?? -1) && {
          label: text.play.orders.stay,
          onTap: () => setDrawing({ orders: without(selected) }),
        },
      {
        label: text.play.orders.confirm({ count: arrows.size }),
        primary: true,
        disabled: isCurrent || delivery === "sending" || owing.length > 0,
        onTap() {
          setDrawing({ orders });
          give(orders);
        },
      },
    ],
    gestures: {
      targets,
      arrows,
      selected,
      urged: owing.map(({ piece }) => piece),
      onSelect: (piece) => setDrawing({ orders, selected: piece }),
      onSend: aim,
      onMiss: miss,
    },
  };
}
