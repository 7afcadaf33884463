import { useEffect, useMemo, useState } from "preact/hooks";
import { fetchReplay, fetchRoom, fetchServerInfo, linkTo } from "#host";
import type { Replay, RoomView } from "../generated/protocol";
import { ForOtherDevices } from "../shared/ForOtherDevices";
import { publicOrigin } from "../shared/qr/origin";
import { explain, Refusal } from "../shared/refusal";
import { Failure, Notice } from "../shared/stage/Notice";
import { DownloadButton } from "./DownloadButton";
import { OtherFormat, Viewer } from "./Viewer";

interface Found {
  replay: Replay;
  room: RoomView;
  /** Where others can open this server. */
  origin: string;
}

async function find(code: string, game: number): Promise<Found> {
  const [{ room }, { addresses }] = await Promise.all([fetchRoom(code), fetchServerInfo()]);
  const replay = await fetchReplay(code, game);
  const here = publicOrigin([], null);
  const { origin } = here.onlyLocal ? publicOrigin(addresses, room.settings.address) : here;
  return { replay, room, origin };
}

/** A game that the host keeps. */
export function RoomReplay({ code, game }: { code: string; game: number }) {
  const [found, setFound] = useState<Found | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  useEffect(() => {
    find(code, game).then(setFound, (error) => {
      const noSuchGame = error instanceof Refusal && error.code === "not_found";
      setProblem(noSuchGame ? text.replay.noSuchGame({ game }) : explain(error));
    });
  }, [code, game]);

  if (problem) {
    return <Failure title={text.replay.noReplay} why={problem} />;
  }
  if (!found) {
    return <Notice title={text.replay.loading} />;
  }
  return (
    <Viewer
      replay={found.replay}
      title={text.replay.ofRoom({ code: found.room.code })}
      linked
      tools={(step) => <RoomTools {...found} game={game} step={step} />}
    />
  );
}

function RoomTools({ replay, room, origin, game, step }: Found & { game: number; step: number }) {
  const { code } = room;
  const name = `livingboard-${code}-${game}`;
  const json = useMemo(() => JSON.stringify(replay), [replay]);
  const games = Array.from({ length: room.games }, (_, index) => index + 1);
  return (
    <>
      <ForOtherDevices>
        <label class="replay-link">
          {text.replay.link}
          <input
            class="input"
            readOnly
            value={`${origin}/${code}/replay/${game}#step=${step}`}
            onFocus={(event) => event.currentTarget.select()}
          />
        </label>
      </ForOtherDevices>
      {games.length > 1 && (
        <nav class="replay-games" aria-label={text.replay.games}>
          <span aria-hidden="true">{text.replay.games}</span>
          {games.map((number) => (
            <a
              key={number}
              class={number === game ? "button small sunny" : "button small"}
              href={linkTo(`/${code}/replay/${number}`)}
              aria-label={text.replay.game({ game: number })}
              aria-current={number === game ? "page" : undefined}
            >
              {number}
            </a>
          ))}
        </nav>
      )}
      <DownloadButton name={`${name}.json`} type="application/json" contents={json}>
        {text.replay.download}
      </DownloadButton>
      <OtherFormat replay={replay} name={name} />
      <a class="button small" href={linkTo("/replay")}>
        {text.replay.open}
      </a>
      <a class="button small" href={linkTo(`/${code}/watch`)}>
        {text.replay.live}
      </a>
    </>
  );
}
