import { armyName, otherSide } from "../../shared/armies";
import type { Asked } from "../input/asked";
import { Actions } from "./Prompt";

/** The other captain's proposal, to answer, or what has become of one's own. */
export function Proposal({ asked: { state, captain, act } }: { asked: Asked }) {
  const { proposal, settings, status } = state.room;
  if (!proposal || status !== "playing") return null;
  const { what, declined } = proposal;
  const side = armyName(otherSide(captain.side), settings.options);
  if (proposal.side === captain.side) {
    return (
      <p key={String(declined)} class="notice" role="alert">
        {declined ? text.play.proposal.declined[what]({ side }) : text.play.proposal.made[what]}
      </p>
    );
  }
  if (declined) return null;
  const respond = (accept: boolean) => act({ type: "respond", seat: captain.seat, what, accept });
  return (
    <div class="notice">
      <p role="alert">{text.play.proposal.asked[what]({ side })}</p>
      <Actions
        actions={[
          { label: text.play.proposal.decline, onTap: () => respond(false) },
          { label: text.play.proposal.accept, primary: true, onTap: () => respond(true) },
        ]}
      />
    </div>
  );
}
