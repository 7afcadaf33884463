import { reachesOthers } from "#host";
import { stageOf } from "../generated/games/stage";
import { Alert } from "../shared/Alert";
import { playersOf } from "../shared/board/pieces";
import { ForOtherDevices } from "../shared/ForOtherDevices";
import { LinkBanner } from "../shared/link/LinkBanner";
import type { RoomState } from "../shared/link/state";
import { useCountdown } from "../shared/link/useCountdown";
import { useRoom } from "../shared/link/useRoom";
import { publicOrigin } from "../shared/qr/origin";
import { useAddresses } from "../shared/qr/useAddresses";
import { explain } from "../shared/refusal";
import { LiveBoard } from "../shared/reveal/LiveBoard";
import { useReveal } from "../shared/reveal/useReveal";
import { callOf } from "../shared/stage/call";
import { Failure, Notice } from "../shared/stage/Notice";
import { Scoreboard } from "../shared/stage/Scoreboard";
import { Stage } from "../shared/stage/Stage";
import { useWakeLock } from "../shared/useWakeLock";
import { Callout } from "./Callout";
import { Commentary } from "./Commentary";
import { FollowCard, useFollowing } from "./Following";
import { HeadCount, Invitation, SmallInvitation } from "./Invitation";
import { Masthead } from "./Masthead";
import { useNews } from "./news";
import { Result } from "./Result";
import { Tools } from "./Tools";
import { useAnnouncer } from "./useAnnouncer";
import { Walks } from "./Walks";
import "./watch.css";

const BEFORE_THE_GAME = { tone: "plain", headline: text.watch.lobby.findName } as const;

export function Watch({ code }: { code: string }) {
  const { state, status, refusal } = useRoom(code, () => ({ role: "spectator" }));
  const addresses = useAddresses(status === "online");
  useWakeLock();
  if (status === "ended") {
    return <Failure title={text.watch.cannotWatch} why={explain(refusal)} />;
  }
  return (
    <>
      <LinkBanner status={status} />
      {state && addresses ? (
        <Show view={state} addresses={addresses} />
      ) : (
        <Notice title={text.common.connecting}>
          <Alert sentence={refusal && explain(refusal)} />
        </Notice>
      )}
    </>
  );
}

function Show({ view, addresses }: { view: RoomState; addresses: string[] }) {
  const { room, position, phase } = view;
  const { game, options } = room.settings;
  const { Gauge, Spotlight, SetUp } = stageOf(game);
  const players = playersOf(view.seats, position);
  const left = useCountdown(view.clock);
  const seconds = left === null ? null : Math.ceil(left / 1000);
  const call = callOf(view, seconds);
  const news = useNews(view);
  const reveal = useReveal(view.step, position, players, options);
  const told = reveal.stage === "settled" ? news : news.slice(1);
  const following = useFollowing(view.seats);
  const followed = following.seat?.piece ?? undefined;
  const announcer = useAnnouncer(call, news[0], followed);

  const tools = <Tools view={view} following={following} announcer={announcer} />;
  if (position?.result && reveal.stage === "settled" && !room.pause) {
    return (
      <Result
        result={position.result}
        followed={following.seat}
        {...{ view, position, tools }}
        last={news[0]}
      />
    );
  }

  const address = publicOrigin(addresses, room.settings.address);
  const actor = phase?.kind === "floor" ? phase.asked?.[0] : undefined;
  const isCounting = call?.tone === "count" || call?.tone === "point";
  const isWalk = phase?.kind === "walk";
  const isBriefing = isWalk && phase.recording && !room.pause;
  const total = phase?.total_ms;
  const time = seconds !== null && total ? { seconds, share: (seconds * 1000) / total } : null;
  const classes = [
    "watch",
    room.pause && "watch-paused",
    following.seat && "watch-following",
    isBriefing && "watch-briefing",
  ];
  return (
    <Stage
      class={classes.filter(Boolean).join(" ")}
      head={
        <>
          <Masthead view={view} />
          {reveal.position ? (
            <Scoreboard
              position={reveal.position}
              players={players}
              options={options}
              series={room.score}
            />
          ) : (
            <HeadCount view={view} />
          )}
          {call || !reachesOthers ? (
            <Callout call={call ?? BEFORE_THE_GAME} time={time} />
          ) : (
            <Invitation {...{ room, address }} />
          )}
        </>
      }
      board={<LiveBoard view={view} reveal={reveal} followed={following.seat} SetUp={SetUp} />}
    >
      <div class="watch-story">
        {following.seat && (
          <FollowCard seat={following.seat} room={room} position={reveal.position} news={told} />
        )}
        {position && reveal.stage === "settled" && !isCounting && !isBriefing && (
          <Walks view={view} />
        )}
        {reveal.position && Gauge && <Gauge position={reveal.position} players={players} />}

        {position && Spotlight && (
          <Spotlight step={view.step} actor={actor} {...{ position, players, options }} />
        )}
        {position && <Commentary news={told} fresh={told === news} walking={isWalk} />}
      </div>
      <div class="watch-foot">
        <ForOtherDevices>
          {call && !following.seat && <SmallInvitation room={room} address={address} />}
        </ForOtherDevices>
        {tools}
      </div>
    </Stage>
  );
}
