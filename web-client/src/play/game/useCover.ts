import type { Side } from "../../generated/protocol";
import { takesHiddenOrders } from "../../shared/link/state";
import { useFresh } from "../../shared/useFresh";
import type { Asked } from "../input/asked";

/**
 * On a device that both captains hold, whether a secret is next and its owner has yet to take the
 * device. The board then stays turned to them, for as long as the rounds go on.
 */
export function useCover({ state, position, captain, shared }: Asked) {
  const { phase, room } = state;
  const isSecret = phase?.kind === "placing" || takesHiddenOrders(phase);
  const isDue =
    shared && isSecret && !room.pause && Boolean(captain.own.asked && !captain.own.ready);
  const [lifted, setLifted] = useFresh([phase?.prompt, captain.side, isDue].join(), false);
  const era = [position.number, position.setting_up, position.round === undefined].join();
  const [holder, setHolder] = useFresh<Side>(era, "red");
  return {
    isDown: isDue && !lifted,
    facing: shared && !isDue ? holder : captain.side,
    lift() {
      setLifted(true);
      setHolder(captain.side);
    },
  };
}
