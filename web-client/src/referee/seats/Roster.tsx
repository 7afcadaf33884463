import type { SeatView, Side } from "../../generated/protocol";
import { CardIcon } from "../../shared/cards";
import { SideMark } from "../../shared/SideMark";
import { useDashboard } from "../context";
import { Glyph, type GlyphName } from "../parts/Glyph";
import { spokenName } from "./names";
import "./roster.css";
import { SeatToken } from "./SeatToken";
import { cardOfSeat, inRosterOrder, type Status, statusOf, wordStatus } from "./status";

const GLYPHS: Partial<Record<Status, GlyphName>> = {
  away: "unplugged",
  asleep: "moon",
  ready: "check",
  locked: "lock",
  waiting: "wait",
  hand: "hand",
  bot: "cone",
  captain: "flag",
};

/** Both sides, with each seat's square and status. A tap on a seat opens what can be done to it. */
export function Roster() {
  return (
    <div class="roster">
      <SideList side="red" />
      <SideList side="white" />
    </div>
  );
}

function SideList({ side }: { side: Side }) {
  const { state, armies } = useDashboard();
  const seats = inRosterOrder(state.seats.filter((seat) => seat.side === side));
  const players = seats.filter(({ piece, captain, absent }) =>
    state.position ? piece !== null : !captain && !absent,
  );
  return (
    <div class={`roster-side roster-${side}`}>
      <h3>
        <SideMark side={side} /> <b>{armies[side]}</b>{" "}
        <span>{(!state.position && state.room.filled_to?.[side]) || players.length}</span>
      </h3>
      <ul class="dash-list" aria-label={armies[side]}>
        {seats.map((seat) => (
          <li key={seat.id}>
            <SeatRow seat={seat} />
          </li>
        ))}
        {seats.length === 0 && <li class="roster-empty">{text.referee.roster.empty}</li>}
      </ul>
    </div>
  );
}

function SeatRow({ seat }: { seat: SeatView }) {
  const { state, open } = useDashboard();
  const status = statusOf(seat, state);
  const usual = state.room.settings.orders_by === "pointing" ? "dashboard" : "connected";
  const glyph = GLYPHS[status];
  const power = cardOfSeat(seat, state);
  return (
    <button
      type="button"
      class={`roster-seat roster-is-${status}`}
      onClick={() => open({ kind: "seat", seat: seat.id })}
    >
      <SeatToken seat={seat} />
      <span class="roster-words">
        <bdi class="roster-name">{spokenName(seat, state)}</bdi>{" "}
        {seat.piece === state.position?.it && <span class="roster-it">{text.common.it}</span>}{" "}
        {seat.needs_time && (
          <span role="img" aria-label={text.referee.seat.waitFor}>
            <Glyph name="clock" />
          </span>
        )}{" "}
        {power && (
          <span class="roster-power">
            <CardIcon card={power} /> {power.name}
          </span>
        )}{" "}
        <span class={status === usual ? "visually-hidden" : "roster-status"}>
          {glyph && <Glyph name={glyph} />} {wordStatus(status)}
        </span>
      </span>
    </button>
  );
}
