import type { Position } from "../../generated/protocol";
import type { EditsProps } from "../../referee/amend/CorrectSheet";
import { useDashboard } from "../../referee/context";
import { Action } from "../../referee/parts/Action";
import { namesOf } from "../../shared/seat/names";
import type { Description } from "../description";

function Facts({ position: { it, fuse, last_chance } }: { position: Position }) {
  const nameOf = namesOf(useDashboard().state.seats);
  return (
    <>
      {it !== undefined && <li class="now-it">{text.live.now.it({ name: nameOf(it) })}</li>}
      {last_chance && <li class="now-it">{text.live.now.lastChance}</li>}
      {fuse !== undefined && !last_chance && (
        <li class="now-it">{text.live.now.fuse({ rounds: fuse })}</li>
      )}
    </>
  );
}

function MakeIt({ draft, piece, onChange }: EditsProps) {
  return (
    <Action look="small" disabled={draft.it === piece} onPress={() => onChange({ it: piece })}>
      {text.live.correct.makeIt}
    </Action>
  );
}

export default {
  Facts,
  Edits: MakeIt,
} satisfies Description["referee"];
