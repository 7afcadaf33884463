// What is said during a series of taps: the hint for the next one, and the preview.

import type { Choice, PieceId } from "../../../generated/protocol";
import type { NameOf } from "../../../shared/seat/names";
import { type Meaning, type Move, type Reading, returning } from "../../../shared/taps/taps";
import { anyOf, list, sentences } from "../../../shared/wording";
import { powerName } from "../cards/cards";

/** A hint that names more kinds of tap than this is no longer read at a glance. */
const MOST_KINDS = 2;

/** `squares` are by piece, as the board shows them now. */
export function wordHint(reading: Reading, squares: readonly number[], nameOf: NameOf): string {
  const named = squares.indexOf(reading.made[reading.made.length - 1]?.square ?? -1);
  const byPower: Partial<Record<string, string>> = text.seat.taps.wantedBy;
  function wanted({ tap, power }: Meaning): string {
    if (tap === "send") return text.seat.taps.send({ who: nameOf(named) });
    const aboutOthers = tap !== "go" && tap !== "jump";
    return (aboutOthers && power && byPower[power]) || text.seat.taps.wanted[tap];
  }
  const kinds = [...new Set(reading.next.map(wanted))];
  const phrases = kinds.length > MOST_KINDS ? [text.seat.taps.wanted.any] : kinds;
  return reading.complete.length > 0
    ? text.seat.taps.optional({ wanted: anyOf(phrases) })
    : text.seat.taps.hint({ wanted: anyOf(phrases) });
}

/** "You go to 18. Sam goes to 22. Lee is out." `squares` are those before the action. */
export function wordPreview(
  moves: readonly Move[],
  actor: PieceId,
  squares: readonly number[],
  nameOf: NameOf,
): string {
  const preview = text.seat.preview;
  const own = moves.find(({ piece }) => piece === actor)?.square ?? squares[actor];
  const others = moves.filter(({ piece }) => piece !== actor);
  const out = others.filter(({ square }) => square === 0).map(({ piece }) => nameOf(piece));
  const changes = [
    own !== squares[actor] && (own ? preview.youGo({ square: own }) : preview.youOut),
    ...others
      .filter(({ square }) => square > 0)
      .map(({ piece, square }) =>
        preview[squares[piece] ? "goes" : "returns"]({ who: nameOf(piece), square }),
      ),
    out.length > 0 && preview.out({ names: list(out), count: out.length }),
  ];
  return sentences(changes) + text.common.stop.trim();
}

/** Tells apart the choices that end on the same taps. */
export function wordVariant(choice: Choice, squares: readonly number[], nameOf: NameOf): string {
  const back = returning(choice, squares);
  if (back !== undefined) return text.seat.taps.bringBack({ who: nameOf(back) });
  return choice.power ? powerName(choice.power) : text.seat.taps.plain;
}
