import { useEffect, useState } from "preact/hooks";
import type { Game } from "../generated/games/list";
import type { RoomView } from "../generated/protocol";
import { fetchRoom } from "../shared/api";
import { Refusal } from "../shared/refusal";
import { forgetRoom, type RememberedRoom, rememberedRooms } from "../shared/storage";

/** Few, since a room that is gone counts as a wrong guess against this address. */
const ROOMS_SHOWN = 4;

type Listed = RememberedRoom & { status: RoomView["status"]; game: string; needsReferee: boolean };

const playsIn = (room: RememberedRoom) => Object.keys(room.tokens).length > 0;

async function lookUp(remembered: RememberedRoom): Promise<Listed[]> {
  try {
    const { room } = await fetchRoom(remembered.code);
    return [
      {
        ...remembered,
        status: room.status,
        game: room.settings.game,
        needsReferee: !room.settings.captains,
      },
    ];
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
    Promise.all(mine.slice(0, ROOMS_SHOWN).map(lookUp)).then((found) => setRooms(found.flat()));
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
  const { code, status, game, refereeKey, needsReferee } = room;
  return (
    <li class="card">
      <p>
        <b>{code}</b> {text.games[game as Game]?.name} · {text.home.rooms.status[status]}
      </p>
      {refereeKey && (
        <a
          class={needsReferee ? "button small sunny" : "button small"}
          href={`/${code}/referee`}
          aria-label={text.home.rooms.refereeIn({ code })}
        >
          {text.home.rooms.referee}
        </a>
      )}
      {playsIn(room) && (
        <a
          class="button small primary"
          href={`/${code}`}
          aria-label={text.home.rooms.playIn({ code })}
        >
          {text.home.rooms.play}
        </a>
      )}
    </li>
  );
}
