import { linkTo } from "#host";
import { Alert } from "../../shared/Alert";
import { armyName } from "../../shared/armies";
import { Icon } from "../../shared/Icon";
import type { RoomState } from "../../shared/link/state";
import type { Seats } from "../../shared/link/useSeats";
import { SideMark } from "../../shared/SideMark";
import { Doorway } from "./Doorway";
import { freeSides } from "./useArrival";

/** For whoever opens the link without a seat: the free side, or else the big screen. */
export function Offer({ seats, state }: { seats: Seats; state: RoomState }) {
  const { code, settings } = state.room;
  const free = freeSides(state);
  const games: Partial<Record<string, { name: string }>> = text.games;
  return (
    <Doorway title={games[settings.game]?.name ?? text.common.product}>
      <Alert sentence={seats.notice} />
      <p>{free.length > 0 ? text.play.arrival.invited : text.play.arrival.full}</p>
      {free.map((side) => (
        <button
          key={side}
          type="button"
          class="button primary big"
          disabled={seats.joining}
          onClick={() => seats.join(undefined, side, true)}
        >
          <SideMark side={side} />
          {text.play.arrival.join({ side: armyName(side, settings.options) })}
        </button>
      ))}
      {free.length === 0 && (
        <a class="button primary big" href={linkTo(`/${code}/watch`)}>
          <Icon name="eye" />
          {text.play.arrival.watch}
        </a>
      )}
    </Doorway>
  );
}
