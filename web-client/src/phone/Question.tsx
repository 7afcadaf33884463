import { phoneOf } from "../generated/games/phone";
import type { SeatAnswer } from "../shared/link/answers";
import { SeatQuestion } from "../shared/seat/SeatQuestion";
import { SmallBoard } from "./SmallBoard";
import type { SeatedView } from "./view";

/** With more choices than this, the pad needs more than two rows. */
const FEW_CHOICES = 4;

interface QuestionProps {
  view: Omit<SeatedView, "scene">;
  unconfirmed: SeatAnswer[];
}

/** A seat's question, under the board if there is room for both. */
export function Question({ view, unconfirmed }: QuestionProps) {
  const { state, standing, standings, send, request } = view;
  const question = (
    <SeatQuestion
      state={state}
      own={standing.own}
      unconfirmed={unconfirmed}
      send={request}
      act={send}
    />
  );
  const own = phoneOf(state.room.settings.game).around?.(question, view);
  if (own) return <>{own}</>;

  const { choices = [], pending } = standing.own;
  const kind = state.phase?.kind;
  const decided = kind === "point" || (kind === "countdown" && pending !== undefined);
  const crowded = choices.length > FEW_CHOICES || standings.length > 1;
  // Every target is lit, so that the board does not give away which one was chosen.
  const targets = choices.flatMap(({ path }) => path);
  return (
    <>
      {!decided && (
        <SmallBoard
          state={state}
          standing={standing}
          targets={targets}
          space={crowded ? "crowded" : "roomy"}
        />
      )}
      {question}
    </>
  );
}
