import type { Seats } from "../../shared/link/useSeats";
import { useShownWalks } from "../../shared/link/useShownWalks";
import type { Asked } from "../input/asked";
import { Actions } from "./Prompt";

/** In a hosted room, the referee's list of walks waits for the captain's word too. */
export function Walks({ seats, asked: { state, act } }: { seats: Seats; asked: Asked }) {
  const owed = state.you.flatMap(({ walk }) => walk ?? []);
  useShownWalks(seats, owed);
  const walks = owed.filter(({ confirm }) => confirm).map(({ id }) => id);
  const onTap = () => act({ type: "walked", walks });
  return <Actions actions={[walks.length > 0 && { label: text.play.story.done, onTap }]} />;
}
