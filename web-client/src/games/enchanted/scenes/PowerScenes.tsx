// The scenes that differ in a game with powers, where the board and the cards are always at hand.

import type { ComponentChildren } from "preact";
import type { PowerId, Side } from "../../../generated/protocol";
import { riddleOnBoard, wordRiddle } from "../../../phone/riddle";
import { restraint } from "../../../phone/tips";
import type { SeatedView } from "../../../phone/view";
import { happening, watchingTitle } from "../../../phone/Watching";
import { Pose } from "../../../shared/Pose";
import { namesOf } from "../../../shared/seat/names";
import { Placard } from "../../../shared/seat/Placard";
import { litSquares, readTaps } from "../../../shared/taps/taps";
import { cardOf } from "../cards/cards";
import { PowerCard } from "../cards/PowerCard";
import { PawnBoard } from "../questions/PawnBoard";

type View = Pick<SeatedView, "state" | "standing">;

interface CardOnShowProps {
  view: View;
  power?: PowerId;
  side?: Side;
  title?: string;
  /** It is left out where the screen is short. */
  spare?: boolean;
  /** It has the screen to itself. */
  tall?: boolean;
}

/** The seat's own card, unless it is given another. */
function CardOnShow({ view: { state, standing }, title, spare, tall, ...other }: CardOnShowProps) {
  const { power = standing.power, side = standing.side } = other;
  if (!power) return null;
  return (
    <section
      class={spare ? "shown-card shown-card-spare" : "shown-card"}
      aria-label={title ?? text.seat.yourPower}
    >
      {title && <h3>{title}</h3>}
      <PowerCard card={cardOf(power, state.room.settings.options)} side={side} tall={tall} />
    </section>
  );
}

/** Surrounds a seat's question. Only the show of hands has no board of its own. */
export function PowerQuestion({ view, children }: { view: View; children: ComponentChildren }) {
  const { state, standing } = view;
  const { position, phase } = state;
  if (!position || position.setting_up) return <>{children}</>;
  const hands = phase?.kind === "hands";
  return (
    <>
      {hands && (
        <PawnBoard
          state={state}
          standing={standing}
          position={position}
          targets={litSquares(readTaps(standing.own.choices ?? [], []))}
        />
      )}
      {hands ? <div class="low-hands">{children}</div> : children}
      <CardOnShow view={view} spare />
    </>
  );
}

/** Between one's own questions of a set-up: the latest pick of a draft, and one's own card. */
function SetUpWatching({ view }: { view: View }) {
  const { step, seats } = view.state;
  const { piece, power } = view.standing;
  const latest = step?.events.find((event) => event.kind === "power");
  const pick = latest?.piece === piece ? undefined : latest;
  return (
    <div class="set-up-cards">
      {pick && (
        <CardOnShow
          view={view}
          power={pick.power}
          side={seats.find((seat) => seat.piece === pick.piece)?.side}
          title={text.phone.powers.picked({ name: namesOf(seats)(pick.piece) })}
        />
      )}
      {power ? (
        <CardOnShow view={view} title={text.seat.yourPower} tall={!pick} />
      ) : (
        <Placard
          detail={piece === null ? text.phone.watching.waiting : text.phone.powers.pickLater}
        />
      )}
    </div>
  );
}

/** For whoever is not asked: in a draft, between turns, held, or out. */
export function PowerWatching({ view }: { view: SeatedView }) {
  const { state, standing } = view;
  const { position } = state;
  if (!position) return null;
  const bound = restraint(state, standing);
  const away = !position.setting_up && standing.square === 0;
  const news = (
    <p class={bound ? "watching-news watching-bound" : "watching-news"}>
      <span>
        {away && (
          <b>
            {standing.piece !== null && <Pose name="out" />}{" "}
            {watchingTitle(state, standing) + text.common.stop}
          </b>
        )}
        {bound ?? happening(state)}
      </span>
    </p>
  );
  if (!position.setting_up) {
    return (
      <>
        {news}
        <PawnBoard {...{ state, standing, position }} named={away} {...riddleOnBoard(view)} />
        {away ? (
          <p class="riddle" aria-live="polite">
            {wordRiddle(standing.own)}
          </p>
        ) : (
          <CardOnShow view={view} />
        )}
      </>
    );
  }
  return (
    <>
      {news}
      <SetUpWatching view={view} />
    </>
  );
}
