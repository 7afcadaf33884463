import type { Command } from "../generated/protocol";
import { isolate } from "../shared/isolate";
import { explain, Refusal } from "../shared/refusal";

const IMPOSSIBLE = ["off_board", "shared_square", "it_out", "game_decided"] as const;

/** The common sentences speak to players. Some refusals leave a referee more to do about them. */
export function explainToReferee(error: unknown, command: Command): string {
  if (!(error instanceof Refusal)) return explain(error);
  const reason = IMPOSSIBLE.find((detail) => detail === error.detail);
  if (error.code === "impossible_position" && reason) return text.referee.refused[reason];
  if (error.code === "side_full" && command.type === "place") return text.referee.refused.sideFull;
  if (error.code === "side_full" && command.type === "appoint")
    return text.referee.refused.hasCaptain;
  if (error.code === "name_too_long" && command.type === "configure")
    return text.setup.room.tooLong({ most: error.detail ?? "" });
  const person = command.type === "enrol" && command.people[Number(error.detail)];
  if (person)
    return text.setup.class.refused({ name: isolate(person.name), cause: explain(error) });
  if (error.code === "stale_prompt") return text.referee.refused.stale;
  if (error.code === "bad_option") {
    const reasons =
      command.type === "start" ? text.referee.refused.start : text.referee.refused.options;
    return (
      Object.entries(reasons).find(([option]) => option === error.detail)?.[1] ?? explain(error)
    );
  }
  return explain(error);
}
