import type { ComponentChildren } from "preact";
import { refereeOf } from "../../generated/games/referee";
import type { GameResult, PauseReason, Phase, Position, Side } from "../../generated/protocol";
import { isolate } from "../../shared/isolate";
import { pointsOf, wordEnding, wordGuessers, wordWinner } from "../../shared/result";
import { SideMark } from "../../shared/SideMark";
import { chooserOf, namesOf } from "../../shared/seat/names";
import { TimeLeft } from "../../shared/stage/TimeLeft";
import { Register } from "../class/Register";
import { type Dashboard, useDashboard } from "../context";
import { OutLink } from "../parts/Action";
import { LeftOut } from "../seats/LeftOut";
import { Answering, Overtime, Progress } from "./Awaited";
import "./now.css";
import { list } from "../../shared/wording";
import { Timer } from "./Timer";

/** What the room is waiting for, in one line, and who is holding it up. */
export function Now() {
  const { room, position, phase } = useDashboard().state;
  return (
    <div class={`card now now-${room.pause ?? phase?.kind ?? "over"}`}>
      {room.pause ? <Paused reason={room.pause} /> : position && <Unpaused position={position} />}
    </div>
  );
}

function Headline(props: {
  title: ComponentChildren;
  detail?: string;
  children?: ComponentChildren;
}) {
  return (
    <div class="now-headline">
      <div>
        <h2 aria-live="polite">{props.title}</h2>
        {props.detail && <p>{props.detail}</p>}
      </div>
      {props.children}
    </div>
  );
}

function Paused({ reason }: { reason: PauseReason }) {
  const isPointing = useDashboard().state.room.settings.orders_by === "pointing";
  if (reason !== "floor_check")
    return <Headline title={text.common.freeze} detail={text.live.pause[reason]} />;
  const advice = isPointing ? text.record.brief.squares : text.live.floorCheck.advice;
  return (
    <>
      <Headline title={text.live.floorCheck.open} detail={advice} />
      <Progress count={text.live.floorCheck.count} />
    </>
  );
}

function Outcome({ position, result }: { position: Position; result: GameResult }) {
  const { state } = useDashboard();
  const { room, presence } = state;
  const guessers = wordGuessers(state);
  const title = (
    <>
      {result.winner !== "draw" && <SideMark side={result.winner} king />}{" "}
      {wordWinner(result.winner, room.settings.options)}
    </>
  );
  return (
    <>
      <Headline title={title} detail={wordEnding(position, room.settings.options)} />
      <ul class="now-facts">
        <Points position={position} />
      </ul>
      {guessers && (
        <p>
          <b>{text.common.bestGuessers}:</b> {guessers}
        </p>
      )}
      <LeftOut />
      <Register />
      {presence.ready.length > 0 && (
        <p>{text.live.result.wantRematch({ count: presence.ready.length })}</p>
      )}
      <OutLink glyph="play" path={`/${room.code}/replay/${room.games}`}>
        {text.live.result.replay}
      </OutLink>
    </>
  );
}

function Unpaused({ position }: { position: Position }) {
  const dashboard = useDashboard();
  const { phase } = dashboard.state;
  if (!phase)
    return position.result ? <Outcome position={position} result={position.result} /> : null;
  return (
    <>
      <Facts position={position} />
      <Headline title={phaseTitle(phase, dashboard)}>
        <Timer />
      </Headline>
      <Overtime />
      <Answering phase={phase} />
    </>
  );
}

function phaseTitle({ kind, question }: Phase, { state, armies }: Dashboard): string {
  const { position } = state;
  if (kind === "hands") return text.live.now.hands({ side: armies[position?.turn ?? "red"] });
  if (kind === "walk" && position?.setting_up) return text.live.now.beside;
  if (kind !== "floor" && kind !== "choose") return text.live.now[kind];
  const name = isolate(chooserOf(state));
  const isMove = question === undefined || question === "orders" || question === "place";
  return text.live.now[isMove ? "move" : question]({ name });
}

export function Facts({
  position,
  children,
}: {
  position: Position;
  children?: ComponentChildren;
}) {
  const { state, armies } = useDashboard();
  const { turn, round, max_rounds, must_capture = [], held = [] } = position;
  const { Facts: OwnFacts } = refereeOf(state.room.settings.game);
  const nameOf = namesOf(state.seats);
  return (
    <ul class="now-facts">
      {turn && (
        <li>
          <SideMark side={turn} /> {text.live.now.turn({ side: armies[turn] })}
        </li>
      )}
      {round && <li>{text.live.now.round({ round, of: max_rounds ?? 0 })}</li>}
      {state.gameClock && (
        <li class={state.phase?.last_round ? "now-last" : undefined}>
          <TimeLeft state={state} />
        </li>
      )}
      {OwnFacts && <OwnFacts position={position} />}
      <Points position={position} />
      {must_capture.length > 0 && (
        <li class="now-it">
          {text.live.now.mustCapture({ names: list([...new Set(must_capture.map(nameOf))]) })}
        </li>
      )}
      {held.map(({ piece, by }) => (
        <li key={piece}>{text.live.now.held({ name: nameOf(piece), by: nameOf(by) })}</li>
      ))}
      {children}
    </ul>
  );
}

/** With the bonus, which a result explains by itself. */
function Points({ position }: { position: Position }) {
  const { armies } = useDashboard();
  const { points, bonus, result } = position;
  if (!points) return null;
  const of = (side: Side) => `${armies[side]} ${pointsOf(side, position)}`;
  return (
    <>
      <li>{text.live.now.points({ red: of("red"), white: of("white") })}</li>
      {bonus && !result && (
        <li>{text.live.now.bonus({ side: armies[bonus.side], points: bonus.points })}</li>
      )}
    </>
  );
}
