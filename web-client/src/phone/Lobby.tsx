import { phoneOf } from "../generated/games/phone";
import { armyName, otherSide } from "../shared/armies";
import { Icon } from "../shared/Icon";
import { isolate } from "../shared/isolate";
import { SideMark } from "../shared/SideMark";
import { Figure } from "../shared/seat/Figure";
import { leadFor } from "../shared/seat/instruction";
import { Placard } from "../shared/seat/Placard";
import { SmallBoard } from "./SmallBoard";
import { whyBenched } from "./tips";
import type { SeatedView } from "./view";
import { Arrived } from "./Walks";

export interface LobbyProps {
  view: SeatedView;
  /** The browser keeps the screen on, so nobody needs to be told how. */
  staysAwake: boolean;
  onOpen(panel: "practice" | "teammate" | "awake" | "guide"): void;
}

/** Where to be until the game starts. */
function Place({ view: { state, standing }, onOpen }: Omit<LobbyProps, "staysAwake">) {
  const { wait_beside: beside, settings } = state.room;
  const { GuideButton } = phoneOf(settings.game);
  const moved = standing.own.walk?.confirm;
  return (
    <div class={beside ? "lobby-place lobby-beside" : "lobby-place"}>
      {standing.square === 0 ? (
        <Placard detail={whyBenched(standing) ?? text.phone.lobby.sideFull} />
      ) : beside ? (
        <Placard
          tone="sun"
          lead={text.phone.lobby.waitBeside}
          detail={text.phone.lobby.sentLater}
        />
      ) : (
        <Placard
          tone={moved ? "go" : "sun"}
          lead={
            moved && settings.played_on !== "table"
              ? text.phone.lobby.moved
              : leadFor("start", state)
          }
        >
          <Figure value={standing.square} />
        </Placard>
      )}
      {!beside && <SmallBoard state={state} standing={standing} />}
      {GuideButton && <GuideButton onOpen={() => onOpen("guide")} />}
    </div>
  );
}

/** The one thing to do next. */
function MainButton({ view, onOpen }: Omit<LobbyProps, "staysAwake">) {
  const { standing, send } = view;
  if (standing.own.walk?.confirm) return <Arrived view={view} walking={[standing]} />;
  const comeBack = () => send({ type: "ready", seat: standing.id });
  return (
    <button
      type="button"
      class="button primary big"
      onClick={standing.sits_out ? comeBack : () => onOpen("practice")}
    >
      <Icon name="play" />
      {standing.sits_out ? text.phone.result.rematch : text.phone.lobby.practice}
    </button>
  );
}

export function Lobby({ view, staysAwake, onOpen }: LobbyProps) {
  const { state, standing, standings, send } = view;
  const opposite = otherSide(standing.side);
  const otherArmy = armyName(opposite, state.room.settings.options);
  const name = isolate(standing.name);
  const people = state.seats.filter(({ holder }) => holder !== "bot").length;
  return (
    <>
      <Place view={view} onOpen={onOpen} />
      <p class="lobby-count">
        {standing.own.real_name
          ? text.phone.lobby.renamed({ real: isolate(standing.own.real_name), name })
          : text.phone.lobby.joined({ count: people })}
      </p>
      <MainButton view={view} onOpen={onOpen} />
      {!state.room.settings.locked && (
        <div class="question-actions lobby-actions">
          <button
            type="button"
            class="button"
            onClick={() => send({ type: "choose_side", seat: standing.id, side: opposite })}
          >
            <SideMark side={opposite} />
            {standings.length > 1
              ? text.phone.lobby.moveTo({ name, side: otherArmy })
              : text.phone.lobby.switchTo({ side: otherArmy })}
          </button>
          <button type="button" class="button" onClick={() => onOpen("teammate")}>
            <Icon name="plus" />
            {text.phone.join.teammate}
          </button>
        </div>
      )}
      {!staysAwake && (
        <button type="button" class="phone-link" onClick={() => onOpen("awake")}>
          <Icon name="lock" />
          {text.phone.awake.title}
        </button>
      )}
    </>
  );
}
