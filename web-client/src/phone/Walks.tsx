import { wordWinner } from "../shared/result";
import { Figure } from "../shared/seat/Figure";
import { InstructionCard } from "../shared/seat/InstructionCard";
import { isOnFloor, leadFor } from "../shared/seat/instruction";
import { Placard } from "../shared/seat/Placard";
import { Pointing } from "../shared/seat/Pointing";
import type { Standing } from "../shared/seat/standing";
import { SmallBoard } from "./SmallBoard";
import { type SeatedView, sendAllReady } from "./view";

interface WalksProps {
  view: SeatedView;
  /** The seats that have an instruction to follow. */
  walking: Standing[];
}

/** Why the game is not waiting for this walk, if it is not. */
function titleOf({ state: { room, position } }: SeatedView, late: boolean): string | undefined {
  if (room.pause) return text.phone.pause.paused;
  if (position?.result) return wordWinner(position.result.winner, room.settings.options);
  return late && room.settings.played_on !== "table" ? text.phone.walk.first : undefined;
}

/** Where this phone's people must go. A walk that has no time set aside stays until it is done. */
export function Walks({ view, walking }: WalksProps) {
  const isLate = walking.some(({ own }) => own.walk?.confirm);
  const title = titleOf(view, isLate);
  const { state, standing, standings } = view;
  // A real checkerboard has no numbers, so the move is drawn too.
  const isTable = state.room.settings.played_on === "table";
  const moves = walking.flatMap(({ own }) => own.walk ?? []);
  const cards =
    standings.length > 1 ? (
      <SharedCards view={view} walking={walking} />
    ) : (
      <InstructionCard state={state} own={standing.own} wide={isTable} />
    );
  return (
    <>
      {title && <h2 class="phone-title">{title}</h2>}
      {isTable ? (
        <div class="table-walk">
          {cards}
          <SmallBoard state={state} standing={standing} moves={moves} />
        </div>
      ) : (
        cards
      )}
      <Arrived view={view} walking={walking} />
    </>
  );
}

/** For a walk that has no time set aside, or whose time waits for its person. */
export function Arrived({ view, walking }: WalksProps) {
  const walks = walking.flatMap(({ own: { walk } }) => (walk?.confirm ? walk.id : []));
  const awaited = walking.filter(({ own }) => own.awaited);
  const count = walks.length + awaited.length;
  if (count === 0) return null;

  function arrive() {
    if (walks.length > 0) view.send({ type: "walked", walks });
    sendAllReady({ ...view, standings: awaited });
  }
  return (
    <button key={walks.join()} type="button" class="button sunny big" onClick={arrive}>
      {view.state.room.settings.played_on === "table"
        ? text.phone.walk.done
        : text.phone.walk.there({ count })}
    </button>
  );
}

/** People who share a phone point and walk at the same time, so each gets a part of the screen. */
export function SharedCards({ view: { state, standings }, walking }: WalksProps) {
  // Two stand side by side on a phone that lies on its side, and are then tall.
  const wide = standings.length > 2 || innerWidth < innerHeight;
  function card(standing: Standing) {
    if (walking.includes(standing))
      return <InstructionCard state={state} own={standing.own} wide={wide} />;
    if (standing.square === 0) return <Placard lead={text.phone.offBoard} />;
    if (walking.length === 0) return <Pointing standing={standing} wide={wide} />;
    return (
      <Placard lead={leadFor("stay", state)}>
        <Figure value={standing.square} pose={isOnFloor(state) ? "stay" : undefined} wide={wide} />
      </Placard>
    );
  }
  return (
    <div class="shared-cards" data-count={standings.length}>
      {standings.map((standing) => (
        <section key={standing.id} aria-label={standing.name}>
          <bdi class="shared-name">{standing.name}</bdi>
          {card(standing)}
        </section>
      ))}
    </div>
  );
}
