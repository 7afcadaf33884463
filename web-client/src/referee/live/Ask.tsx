import { useState } from "preact/hooks";
import { refereeOf } from "../../generated/games/referee";
import type { SeatId, Side } from "../../generated/protocol";
import type { RoomState } from "../../shared/link/state";
import { SideMark } from "../../shared/SideMark";
import { SeatQuestion } from "../../shared/seat/SeatQuestion";
import { hasAnswered, standingOf } from "../../shared/seat/standing";
import { useDashboard } from "../context";
import { Action } from "../parts/Action";
import { Glyph } from "../parts/Glyph";
import { Panel } from "../parts/Panel";
import { spokenName } from "../seats/names";
import "./desk.css";
import { Timer } from "./Timer";

/** A hand needs little room, and leaves the top to "Give the floor". A board needs the most. */
function lookOf({ phase, room }: RoomState): string {
  if (phase?.kind === "hands") return "hand";
  return refereeOf(room.settings.game).asksOnBoard ? "board" : "pad";
}

/** Puts the open question to the seats on the dashboard, one after the other. */
export function Ask() {
  const { state, link, armies } = useDashboard();
  const { room, phase } = state;
  const topic = `${phase?.prompt} ${phase?.kind}`;
  const [picked, setPicked] = useState<{ topic: string; seat: SeatId }>();
  const [uncovered, setUncovered] = useState<{ topic: string; side: Side }>();

  const asked = state.you.flatMap((own) => (own.asked && standingOf(state, own)) || []);
  // A side's placing is its own secret: one side finishes, and the other's is covered until asked for.
  const isBySides = phase?.kind === "placing";
  const shownSide = uncovered?.topic === topic ? uncovered.side : asked[0]?.side;
  const awaited = asked.filter(({ own }) => !hasAnswered(phase, own));
  const current =
    asked.find(({ id }) => picked?.topic === topic && picked.seat === id) ??
    awaited.find(({ side }) => isBySides && side === shownSide) ??
    awaited[0] ??
    asked[asked.length - 1];
  if (!current || room.pause) return null;

  const send: typeof link.send = (command) => {
    const isUnfinished = command.type === "hand" || (isBySides && command.type === "answer");
    if (!isUnfinished) setPicked(undefined);
    return link.send(command);
  };
  return (
    <Panel
      title={text.live.desk.ask({ name: spokenName(current, state) })}
      class={`ask ask-${lookOf(state)}`}
      aside={<Timer />}
    >
      {isBySides && current.side !== shownSide ? (
        <Action onPress={() => setUncovered({ topic, side: current.side })}>
          {text.live.desk.uncover({ side: armies[current.side] })}
        </Action>
      ) : (
        <div class="ask-question">
          <SeatQuestion
            state={state}
            own={current.own}
            unconfirmed={link.unconfirmed}
            send={send}
          />
        </div>
      )}
      {asked.length > 1 && (
        <div class="dash-cluster">
          {asked.map(({ id, name, side, own }) => (
            <button
              key={id}
              type="button"
              class="button small"
              aria-pressed={id === current.id}
              onClick={() => setPicked({ topic, seat: id })}
            >
              {hasAnswered(phase, own) && <Glyph name="check" />}
              {isBySides && <SideMark side={side} />}
              <bdi>{name}</bdi>
              {hasAnswered(phase, own) && (
                <span class="visually-hidden">{text.live.desk.answered}</span>
              )}
            </button>
          ))}
        </div>
      )}
    </Panel>
  );
}
