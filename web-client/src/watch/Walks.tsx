import type { PublicView } from "../generated/protocol";
import { Cone, SideShape } from "../shared/board/marks";
import { seatName } from "../shared/seat/names";
import { Emblem } from "../shared/stage/Emblem";
import "./walks.css";

/** More people find their names sooner on the board than in a list. */
const MOST_LISTED = 6;

/** The walks that no phone is telling of. Those who leave come first, as they do on the floor. */
export function Walks({ view: { presence, seats } }: { view: PublicView }) {
  const walks = (presence.walks ?? [])
    .flatMap((walk) =>
      seats.filter(({ id }) => id === walk.seat).map((seat) => ({ ...walk, seat })),
    )
    .sort((a, b) => a.to - b.to);
  if (walks.length === 0) return null;
  if (walks.length > MOST_LISTED) {
    return <p class="walks">{text.watch.walks.many({ walks: walks.length })}</p>;
  }
  return (
    <ul class="walks" aria-label={text.watch.walks.label}>
      {walks.map(({ id, seat, to }) => (
        <li key={id}>
          <Emblem>
            <SideShape side={seat.side} radius={24} />
          </Emblem>
          {seat.holder === "bot" && (
            <Emblem>
              <Cone />
            </Emblem>
          )}{" "}
          <bdi>{seatName(seat, seats)}</bdi>{" "}
          <b>{to === 0 ? text.watch.walks.off : text.watch.walks.to({ square: to })}</b>
        </li>
      ))}
    </ul>
  );
}
