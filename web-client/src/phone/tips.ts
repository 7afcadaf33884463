// The one rule that matters, at the moment when it first matters.

import type { RoomState } from "../shared/link/state";
import { namesOf } from "../shared/seat/names";
import type { Standing } from "../shared/seat/standing";
import { list } from "../shared/wording";
import type { Scene } from "./scene";

export type FirstTimeTip =
  | "hands"
  | "jump"
  | "tag"
  | "extra"
  | "orders"
  | "king"
  | "kingInTag"
  | "cards"
  | "squares"
  | "preview"
  | "pick"
  | "place"
  | "place_back";

/** From this many turns before a game ends for want of a capture, those who are asked are told. */
const FEW_TURNS = 4;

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
  const able = position.must_capture ?? [];
  if (able.length === 0) return null;
  // A power may meet the duty for a pawn that does not create it.
  const mayAct = able.some((other) => other === piece) || standing.own.choices?.length;
  return mayAct
    ? text.phone.bound.own
    : text.phone.bound.others({ names: list(able.map(nameOf)), count: able.length });
}

const canJump = ({ own }: Standing) => Boolean(own.choices?.some(({ kind }) => kind === "jump"));

export const dutyOfIt = ({ position }: RoomState) =>
  position?.last_chance
    ? text.phone.tips.lastChance
    : text.phone.tips.it({ fuse: position?.fuse ?? 0 });

/** What is worth saying every time that it applies. */
export function standingTip(state: RoomState, standing: Standing, scene: Scene): string | null {
  const { position, step, seats, room } = state;
  const nameOf = namesOf(seats);
  if (scene === "instruction" && standing.own.instruction?.kind === "go") {
    const leavers = step?.events.filter(({ kind }) => kind === "out") ?? [];
    if (leavers.length > 0)
      return text.phone.letThemLeave({ names: list(leavers.map(({ piece }) => nameOf(piece))) });
    const crowned = step?.events.some(
      ({ kind, piece }) => kind === "crowned" && piece === standing.piece,
    );
    if (crowned && room.settings.game !== "tag") return text.phone.tips.king;
  }
  if (standing.it && position) {
    const barred =
      position.barred === undefined
        ? []
        : [text.phone.tips.barred({ name: nameOf(position.barred) })];
    const warned = scene === "question" && standing.own.choices?.some((it) => it.last_chance);
    return [warned ? text.phone.tips.farRow : dutyOfIt(state), ...barred].join(" ");
  }
  // In a game with powers, whoever only watches reads this above the board.
  const bound = !(scene === "watching" && position?.powers) && restraint(state, standing);
  if (bound) return canJump(standing) ? `${bound} ${text.phone.tips.jump}` : bound;
  const turns = state.phase?.question === "move" && position?.turns_left;
  if (scene === "question" && turns && turns <= FEW_TURNS)
    return text.phone.tips.turnsLeft({ turns });
  if (standing.piece === null)
    return standing.sits_out ? text.phone.tips.replaced : text.phone.tips.waiting;
  if (!position?.returning?.includes(standing.piece)) return null;
  return text.phone.tips.returning({ count: Number(room.settings.options.return_after) });
}

/** The rules that bear on the open question, the most pressing first. */
export function firstTimeTips(state: RoomState, standing: Standing): FirstTimeTip[] {
  const { phase, position, room } = state;
  const { own, king } = standing;
  const asked = (question: string) => phase?.question === question && Boolean(own.choices);
  const powers = asked("move") && Boolean(position?.powers);
  const applies: Record<FirstTimeTip, boolean | undefined> = {
    pick: asked("pick"),
    place: asked("place"),
    place_back: asked("place_back"),
    preview: powers && phase?.kind === "floor",
    squares: asked("move") && Boolean(position?.square_powers),
    cards: powers,
    hands: phase?.kind === "hands",
    tag: asked("tag"),
    extra: asked("extra"),
    orders: asked("orders"),
    jump: canJump(standing),
    king: king && room.settings.game !== "tag",
    kingInTag: king && room.settings.game === "tag",
  };
  return (Object.keys(applies) as FirstTimeTip[]).filter((tip) => applies[tip]);
}
