// The one rule that matters, at the moment when it first matters.

import { phoneOf } from "../generated/games/phone";
import type { RoomState } from "../shared/link/state";
import { namesOf } from "../shared/seat/names";
import type { Standing } from "../shared/seat/standing";
import { list } from "../shared/wording";
import type { Scene } from "./scene";

/** A tip by the id under which a phone remembers having shown it. False if it does not apply. */
export type Tip = [id: string, words: string | false | undefined];

/** Why a seat may not act, or not as it likes, in the turn that is open. */
export function restraint(
  { position, phase, seats }: RoomState,
  standing: Standing,
): string | null {
  const { piece, side, square } = standing;
  if (phase?.question !== "move" || position?.turn !== side || square === 0) return null;
  const nameOf = namesOf(seats);
  const holder = position.held?.find((held) => held.piece === piece)?.by;
  if (holder !== undefined) return text.phone.bound.held({ name: nameOf(holder) });
  if (position.resting?.some((other) => other === piece)) return text.phone.bound.resting;
  const able = position.must_capture ?? [];
  if (able.length === 0) return null;
  // A power may meet the duty for a pawn that does not create it.
  const mayAct = able.some((other) => other === piece) || standing.own.choices?.length;
  return mayAct
    ? text.phone.bound.own
    : text.phone.bound.others({ names: list(able.map(nameOf)), count: able.length });
}

const canJump = ({ own }: Standing) => Boolean(own.choices?.some(({ kind }) => kind === "jump"));

/** What is worth saying every time that it applies. */
export function standingTip(state: RoomState, standing: Standing, scene: Scene): string | null {
  const { step, seats, room } = state;
  const { tip = usualTip, kingTip } = phoneOf(room.settings.game);
  const nameOf = namesOf(seats);
  if (scene === "instruction" && standing.own.instruction?.kind === "go") {
    const leavers = step?.events.filter(({ kind }) => kind === "out") ?? [];
    if (leavers.length > 0)
      return text.phone.letThemLeave({ names: list(leavers.map(({ piece }) => nameOf(piece))) });
    const crowned = step?.events.some(
      ({ kind, piece }) => kind === "crowned" && piece === standing.piece,
    );
    if (crowned && !kingTip) return text.phone.tips.king;
  }
  return tip(state, standing, scene);
}

export function usualTip(state: RoomState, standing: Standing): string | null {
  if (state.position?.returning?.some((piece) => piece === standing.piece)) {
    return text.phone.tips.returning({ count: Number(state.room.settings.options.return_after) });
  }
  const bound = restraint(state, standing);
  if (bound) return canJump(standing) ? `${bound} ${text.phone.tips.jump}` : bound;
  if (standing.piece !== null) return null;
  if (standing.absent) return text.phone.absent;
  return standing.sits_out ? text.phone.tips.replaced : text.phone.tips.waiting;
}

/** The rules that bear on the open question, the most pressing first. */
export function firstTimeTips(state: RoomState, standing: Standing): Tip[] {
  const { firstTips, kingTip = ["king", text.phone.tips.king] } = phoneOf(state.room.settings.game);
  const tips: Tip[] = [
    ...((standing.own.choices && firstTips?.(state, standing)) ?? []),
    ["hands", state.phase?.kind === "hands" && text.phone.tips.hands],
    ["jump", canJump(standing) && text.phone.tips.jump],
    [kingTip[0], standing.king && kingTip[1]],
  ];
  return tips.filter(([, words]) => words);
}

/** Why a seat has no place in the next game, if that is not for want of room. */
export function whyBenched({ absent, sits_out }: Standing): string | undefined {
  if (absent) return text.phone.absent;
  return sits_out ? text.phone.sitsOut : undefined;
}
