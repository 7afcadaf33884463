import type { PauseReason, Phase, PieceId, PublicView, Side } from "../../generated/protocol";
import { armyName } from "../armies";
import { playersOf } from "../board/pieces";
import type { PoseName } from "../Pose";
import { chooserOf, namesOf } from "../seat/names";
import { list } from "../wording";

const MOST_NAMED = 2;
const MOST_CALLED = 4;

/** What the field should be doing now, as a caller would put it. */
export interface Call {
  tone: "plain" | Side | "count" | "point" | "freeze" | "check";
  headline: string;
  pose?: PoseName;
  detail?: string;
  /** Who has answered, while everyone is asked, or what binds the side to move. */
  progress?: string;
  /** What a voice says, where that is not the headline. */
  spoken?: string;
}

/** Whether a call must stop everything else, on the screen and in the announcer's mouth. */
export function isUrgent({ tone }: Call): boolean {
  return ["count", "point", "freeze", "check"].includes(tone);
}

/** Null in a lobby that is not paused. */
export function callOf(view: PublicView, secondsLeft: number | null): Call | null {
  if (view.room.pause) {
    return pauseCall(view, view.room.pause);
  }
  if (view.phase) {
    const call = phaseCall(view, view.phase, secondsLeft);
    return withLastRound(
      view.phase.recording ? recordedCall(call, view, view.phase) : call,
      view.phase,
    );
  }
  return view.room.status === "over" ? { tone: "plain", headline: text.stage.call.over } : null;
}

function pauseCall(view: PublicView, reason: PauseReason): Call {
  const isByBoard = reason !== "referee" && view.room.settings.orders_by === "pointing";
  const detail = isByBoard ? text.record.brief.squares : text.stage.call.pause[reason];
  const progress = reason === "referee" ? undefined : progressOf(view);
  return reason === "floor_check"
    ? { tone: "check", headline: text.stage.call.floorCheck, detail, progress }
    : { tone: "freeze", pose: "freeze", headline: text.common.freeze, detail, progress };
}

function phaseCall(view: PublicView, phase: Phase, secondsLeft: number | null): Call {
  const players = playersOf(view.seats);
  const name = (piece: PieceId) => players[piece]?.name ?? text.commentary.someone;
  const [asked = -1] = phase.asked ?? [];
  const side = players[asked]?.side ?? view.position?.turn ?? "red";
  const duty = view.position?.must_capture?.length ? text.stage.call.mustCapture : undefined;
  switch (phase.kind) {
    case "walk": {
      if (view.position?.setting_up) {
        return { tone: "plain", headline: text.stage.lineup.beside };
      }
      const anyOut = view.step?.events.some((event) => event.kind === "out");
      return {
        tone: "plain",
        pose: "walk",
        headline: text.stage.call.walk,
        detail: anyOut ? text.stage.call.walkHelp : undefined,
      };
    }
    case "ready":
      return {
        tone: "plain",
        ...(view.room.settings.orders_by === "pointing"
          ? text.record.call.ready
          : { headline: text.stage.call.ready, detail: text.stage.call.readyHelp }),
        progress: progressOf(view),
      };
    case "hands": {
      const hands = (phase.hands ?? []).map(name);
      const detail = text.stage.call.handsUp({ hands: hands.length, name: hands[0] ?? "" });
      const headline = text.stage.call.hands({ side: armyName(side, view.room.settings.options) });
      return { tone: side, headline, detail, progress: duty };
    }
    case "floor":
      return { tone: side, headline: text.stage.call.floor({ name: name(asked) }), progress: duty };
    case "choose": {
      const { question } = phase;
      const chooser = { name: chooserOf(view) };
      if (question === "move") {
        return { tone: side, headline: text.stage.call.floor(chooser), progress: duty };
      }
      const isWorded = question === "tag" || question === "pick" || question === "place_back";
      return {
        tone: side,
        headline: text.stage.call[isWorded ? question : "extra"](chooser),
      };
    }
    case "placing":
      return {
        tone: "plain",
        headline: text.stage.call.placing,
        detail: text.stage.call.placingHelp,
        progress: progressOf(view, text.stage.call.lockedIn),
      };
    case "orders":
      return { tone: "plain", headline: text.stage.call.orders, progress: progressOf(view) };
    case "countdown":
      return { tone: "count", headline: String(Math.max(1, secondsLeft ?? 1)) };
    case "point":
      return { tone: "point", pose: "point", headline: text.stage.call.point };
  }
}

/** The same call, to people who have no phone to look at. */
function recordedCall(
  call: Call,
  view: PublicView,
  { kind, question, hands, asked = [] }: Phase,
): Call {
  const { arms, think } = text.record.call;
  switch (kind) {
    case "orders":
      return { ...call, headline: think, detail: arms, spoken: `${think} ${arms}` };
    case "countdown":
    case "point":
      return { ...call, detail: arms };
    case "hands":
      return hands?.length ? call : callForHands(call, view, asked);
    case "choose":
      return question === "move" && asked.length > 1 ? callForHands(call, view, asked) : call;
    case "walk":
      // The briefing says who walks, and in which order.
      return { ...call, detail: undefined, spoken: "" };
    default:
      return call;
  }
}

/** By name where some rest, since nobody can tell by themselves that they have moved least. */
function callForHands(call: Call, { room, seats, position }: PublicView, asked: PieceId[]): Call {
  const side = armyName(position?.turn ?? "red", room.settings.options);
  const headline = text.stage.call.hands({ side });
  if (!position?.resting?.length) return { ...call, headline, detail: text.record.call.hands };
  const detail = text.record.call.handsOf({ names: list(asked.map(namesOf(seats))) });
  return { ...call, headline, detail, spoken: asked.length <= MOST_CALLED ? detail : undefined };
}

/** It is said as a round or a turn opens, where no news can cut it off. */
function withLastRound(call: Call, { kind, question, last_round }: Phase): Call {
  const opens = kind === "orders" || kind === "hands" || (kind === "choose" && question === "move");
  if (!last_round || !opens) return call;
  return { ...call, spoken: `${text.common.lastRound} ${call.spoken ?? call.headline}` };
}

/** A count, until few enough are missing to name them. Whoever needs time is never singled out. */
function progressOf(
  { presence, seats }: PublicView,
  count = text.stage.call.count,
): string | undefined {
  const { ready, waiting } = presence;
  const missing = seats.filter((seat) => waiting.includes(seat.id));
  const mayName = missing.length <= MOST_NAMED && !missing.some((seat) => seat.needs_time);
  if (missing.length > 0 && mayName) {
    return text.stage.call.waitingFor({ names: list(missing.map((seat) => seat.name)) });
  }
  const all = ready.length + waiting.length;
  return all > 0 ? count({ ready: ready.length, all }) : undefined;
}
