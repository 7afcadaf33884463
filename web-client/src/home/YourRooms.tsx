import { useEffect, useState } from "preact/hooks";
import { fetchRoom, linkTo } from "#host";
import type { Game } from "../generated/games/list";
import type { PublicView } from "../generated/protocol";
import { dayAfter } from "../shared/date";
import { Refusal } from "../shared/refusal";
import { SaveRoom } from "../shared/SaveRoom";
import { forgetRoom, type RememberedRoom, rememberedRooms } from "../shared/storage";

/** Besides those that are kept. Few, since a room that is gone counts as a wrong guess against this address. */
const ROOMS_SHOWN = 4;

type Listed = RememberedRoom & { view: PublicView };

const playsIn = (room: RememberedRoom) => Object.keys(room.tokens).length > 0;

async function lookUp(remembered: RememberedRoom): Promise<Listed[]> {
  try {
    return [{ ...remembered, view: await fetchRoom(remembered.code) }];
  } catch (error) {
    if (error instanceof Refusal && error.code === "unknown_room") forgetRoom(remembered.code);
    return [];
  }
}

/** The way back to the rooms that this browser hosts or plays in. */
export function YourRooms() {
  const [rooms, setRooms] = useState<Listed[]>([]);

  useEffect(() => {
    const mine = rememberedRooms().filter((room) => room.refereeKey || playsIn(room));
    const shown = mine.filter(({ isKept }, index) => isKept || index < ROOMS_SHOWN);
    Promise.all(shown.map(lookUp)).then((found) => setRooms(found.flat()));
  }, []);

  if (rooms.length === 0) return null;
  return (
    <section class="rooms">
      <h2>{text.home.rooms.title}</h2>
      <ul>
        {rooms.map((room) => (
          <RoomCard key={room.code} room={room} />
        ))}
      </ul>
    </section>
  );
}

function RoomCard({ room }: { room: Listed }) {
  const { code, refereeKey, view } = room;
  const { status, settings } = view.room;
  const facts = [
    settings.name && code,
    text.games[settings.game as Game]?.name,
    text.home.rooms.status[status],
  ];
  return (
    <li class="card">
      <p>
        <b>
          <bdi>{settings.name || code}</bdi>
        </b>{" "}
        {facts.filter(Boolean).join(" · ")}
        <small>{text.home.rooms.deleted({ date: dayAfter(view.deleted_in_s ?? 0) })}</small>
      </p>
      {refereeKey && <SaveRoom room={view.room} class="button small" />}
      {refereeKey && (
        <a
          class={settings.captains ? "button small" : "button small sunny"}
          href={linkTo(`/${code}/referee`)}
          aria-label={text.home.rooms.refereeIn({ code })}
        >
          {text.home.rooms.referee}
        </a>
      )}
      {playsIn(room) && (
        <a
          class="button small primary"
          href={linkTo(`/${code}`)}
          aria-label={text.home.rooms.playIn({ code })}
        >
          {text.home.rooms.play}
        </a>
      )}
    </li>
  );
}
