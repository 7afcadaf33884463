// A move, a tag, an extra move or a placing back: one piece, and a series of taps.

import type { Phase, PieceId } from "../../generated/protocol";
import { cardsInPlay } from "../cards";
import { litSquares, previewSquares, readTaps, sketch } from "../taps/taps";
import type { Action, Answerer, Input } from "./input";
import { type Plan, usePlan } from "./usePlan";

export function useTurn(answerer: Answerer): Input | null {
  const plan = usePlan(answerer);
  const { state, position, game, nameOf } = answerer;
  const { phase } = state;
  const { movers, actor, taps, reading, choice, lit, settled } = plan;
  if (!phase?.question || movers.length === 0) return null;

  // A tag is a tap on the opponent, and takes nobody there.
  const staysPut = !actor || phase.question === "tag";
  const moves = staysPut
    ? []
    : (choice?.moves ?? sketch(reading.made, actor.piece, position.squares));
  const squares = previewSquares(position.squares, moves);
  const shown = { ...position, squares };
  if (settled) {
    return {
      title: plan.needsHand ? text.seat.handIsUp : text.seat.sending,
      position: shown,
      actions: [plan.needsHand && { label: text.seat.lowerHand, onTap: plan.back }],
    };
  }

  const begun = taps.length > 0;
  const others = begun ? [] : movers.filter((mover) => mover !== actor);
  const targets = new Map(
    others.map(({ piece, own }) => [piece, litSquares(readTaps(own.choices ?? [], []))]),
  );
  if (actor) targets.set(actor.piece, lit);
  const card =
    begun &&
    choice?.power &&
    cardsInPlay(position, state.room.settings.options, null)(choice.power, actor?.piece);
  const { Preview } = game;

  const hint = () => {
    if (plan.waiting) return text.seat.sending;
    if (!begun) return openingHint(answerer, phase, plan);
    if (lit.length > 0) return game.tapHint?.(reading, squares, nameOf) ?? text.seat.keepJumping;
    return choice ? text.play.turn.preview : text.seat.taps.how;
  };

  return {
    title: card ? card.name : text.seat.question[phase.question],
    hint: hint(),
    actions: actionsOf(answerer, phase, plan),
    position: shown,
    gestures: {
      targets,
      selected: actor?.piece,
      urged: begun || !position.must_capture?.length ? [] : movers.map(({ piece }) => piece),
      onSelect: (piece) => !begun && plan.select(piece),
      onSend: plan.tap,
    },
    overlay: (layout) =>
      Preview &&
      actor && (
        <Preview
          layout={layout}
          before={position.squares}
          actor={actor.piece}
          made={reading.made}
          moves={moves}
        />
      ),
  };
}

function openingHint(answerer: Answerer, phase: Phase, plan: Plan): string {
  const { position, led, game, nameOf } = answerer;
  const { selected, actor, movers, reading } = plan;
  const isSelected = ({ piece }: { piece: PieceId }) => piece === selected;
  if (phase.question === "tag") return text.play.turn.tag;
  if (position.held?.some(isSelected)) return text.play.turn.held;
  if (position.must_capture?.length) return text.play.turn.mustCapture;
  if (position.resting?.length && !actor) return text.play.turn.resting;
  if (position.resting?.some((piece) => piece === selected)) return text.play.turn.resting;
  if (led.some(isSelected) && !movers.some(isSelected)) return text.play.turn.stuck;
  if (!actor) return plan.needsHand ? text.play.turn.hands : text.play.turn.pickUp;
  return game.tapHint?.(reading, position.squares, nameOf) ?? text.play.turn.putDown;
}

function actionsOf(answerer: Answerer, phase: Phase, plan: Plan): Input["actions"] {
  const { position, game, nameOf, act } = answerer;
  const { actor, taps, complete, choice, lit } = plan;
  if (taps.length === 0) {
    return [
      choice && {
        label: phase.question === "tag" ? text.seat.noTag : text.play.turn.pass,
        onTap: plan.confirm,
      },
      actor?.own.can_give_back && {
        label: text.seat.giveBack,
        onTap: () => act({ type: "give_back", seat: actor.own.seat, prompt: phase.prompt }),
      },
    ];
  }
  const back: Action = { label: text.common.back, onTap: plan.back };
  if (choice) return [back, { label: text.seat.taps.confirm, primary: true, onTap: plan.confirm }];
  if (lit.length > 0) {
    return [back, complete.length > 0 && { label: text.seat.taps.stop, onTap: () => plan.stop() }];
  }
  const variants = complete.map((variant, index) => ({
    label: game.variant?.(variant, position.squares, nameOf) ?? text.seat.taps.plain,
    onTap: () => plan.stop(index),
  }));
  return [back, ...variants];
}
