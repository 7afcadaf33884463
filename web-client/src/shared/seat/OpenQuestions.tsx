// The questions whose answers everyone may see.

import { Icon } from "../Icon";
import { list } from "../wording";
import { type Asking, answer } from "./asking";
import { namesOf } from "./names";
import { Pad } from "./Pad";
import { Placard } from "./Placard";

export function Ready({ asking: { standing, act } }: { asking: Asking }) {
  if (standing.own.ready)
    return <Placard tone="grass" icon="check" lead={text.seat.waitingForOthers} />;
  return (
    <>
      <h2 class="question-title">{text.seat.getReady}</h2>
      <button
        type="button"
        class="button primary question-giant"
        onClick={() => act({ type: "ready", seat: standing.id })}
      >
        <Icon name="check" />
        {text.seat.ready}
      </button>
    </>
  );
}

export function Hands({ asking: { state, phase, standing, act } }: { asking: Asking }) {
  const hands = phase.hands ?? [];
  const up = hands.some((piece) => piece === standing.piece);
  return (
    <>
      <h2 class="question-title">{up ? text.seat.handIsUp : text.seat.wantToMove}</h2>
      <button
        type="button"
        class={`button question-giant ${up ? "sunny" : "primary"}`}
        onClick={() => act({ type: "hand", seat: standing.id, prompt: phase.prompt, up: !up })}
      >
        <Icon name="hand" />
        {up ? text.seat.lowerHand : text.seat.raiseHand}
      </button>
      <p class="question-note">
        {hands.length > 0
          ? text.seat.handsUp({ names: list(hands.map(namesOf(state.seats))) })
          : text.seat.noHands}
      </p>
    </>
  );
}

export function GiveBack({ asking: { phase, standing, act } }: { asking: Asking }) {
  if (!standing.own.can_give_back) return null;
  return (
    <button
      type="button"
      class="button question-footer"
      onClick={() => act({ type: "give_back", seat: standing.id, prompt: phase.prompt })}
    >
      {text.seat.giveBack}
    </button>
  );
}

/** A move, a tag or anything else that one seat settles alone, on the pad. */
export function SoleChoice({ asking }: { asking: Asking }) {
  return (
    <>
      <Pad asking={asking} onChoose={(choice) => answer(asking, choice.id)} />
      <GiveBack asking={asking} />
    </>
  );
}
