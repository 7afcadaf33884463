import type { PauseReason, Phase, PieceId, PublicView, Side } from "../generated/protocol";
import { armyName } from "../shared/armies";
import { playersOf } from "../shared/board/pieces";
import { chooserOf } from "../shared/seat/names";
import { list } from "../shared/wording";

const MOST_NAMED = 2;

/** What the field should be doing now, as a caller would put it. */
export interface Call {
  tone: "plain" | Side | "count" | "point" | "freeze" | "check";
  headline: string;
  detail?: string;
  /** Who has answered, while everyone is asked, or what binds the side to move. */
  progress?: string;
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
    return phaseCall(view, view.phase, secondsLeft);
  }
  return view.room.status === "over" ? { tone: "plain", headline: text.watch.call.over } : null;
}

function pauseCall(view: PublicView, reason: PauseReason): Call {
  const detail = text.watch.call.pause[reason];
  const progress = reason === "referee" ? undefined : progressOf(view);
  return reason === "floor_check"
    ? { tone: "check", headline: text.watch.call.floorCheck, detail, progress }
    : { tone: "freeze", headline: text.common.freeze, detail, progress };
}

function phaseCall(view: PublicView, phase: Phase, secondsLeft: number | null): Call {
  const players = playersOf(view.seats);
  const name = (piece: PieceId) => players[piece]?.name ?? text.commentary.someone;
  const [asked = -1] = phase.asked ?? [];
  const side = players[asked]?.side ?? view.position?.turn ?? "red";
  const duty = view.position?.must_capture?.length ? text.watch.call.mustCapture : undefined;
  switch (phase.kind) {
    case "walk": {
      if (view.position?.setting_up) {
        return { tone: "plain", headline: text.stage.lineup.beside };
      }
      const anyOut = view.step?.events.some((event) => event.kind === "out");
      return {
        tone: "plain",
        headline: text.watch.call.walk,
        detail: anyOut ? text.watch.call.walkHelp : undefined,
      };
    }
    case "ready":
      return {
        tone: "plain",
        headline: text.watch.call.ready,
        detail: text.watch.call.readyHelp,
        progress: progressOf(view),
      };
    case "hands": {
      const hands = (phase.hands ?? []).map(name);
      const detail = text.watch.call.handsUp({ hands: hands.length, name: hands[0] ?? "" });
      const headline = text.watch.call.hands({ side: armyName(side, view.room.settings.options) });
      return { tone: side, headline, detail, progress: duty };
    }
    case "floor":
      return { tone: side, headline: text.watch.call.floor({ name: name(asked) }), progress: duty };
    case "choose": {
      const { question } = phase;
      const chooser = { name: chooserOf(view) };
      if (question === "move") {
        return { tone: side, headline: text.watch.call.floor(chooser), progress: duty };
      }
      const isWorded = question === "tag" || question === "pick" || question === "place_back";
      return {
        tone: side,
        headline: text.watch.call[isWorded ? question : "extra"](chooser),
      };
    }
    case "placing":
      return {
        tone: "plain",
        headline: text.watch.call.placing,
        detail: text.watch.call.placingHelp,
        progress: progressOf(view, text.watch.call.lockedIn),
      };
    case "orders":
      return { tone: "plain", headline: text.watch.call.orders, progress: progressOf(view) };
    case "countdown":
      return { tone: "count", headline: String(Math.max(1, secondsLeft ?? 1)) };
    case "point":
      return { tone: "point", headline: text.watch.call.point };
  }
}

/** A count, until few enough are missing to name them. */
function progressOf(
  { presence, seats }: PublicView,
  count = text.watch.call.count,
): string | undefined {
  const { ready, waiting } = presence;
  const missing = seats.filter((seat) => waiting.includes(seat.id)).map((seat) => seat.name);
  if (missing.length > 0 && missing.length <= MOST_NAMED) {
    return text.watch.call.waitingFor({ names: list(missing) });
  }
  const all = ready.length + waiting.length;
  return all > 0 ? count({ ready: ready.length, all }) : undefined;
}
