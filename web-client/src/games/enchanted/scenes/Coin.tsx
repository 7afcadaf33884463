import { armyName } from "../../../shared/armies";
import type { RoomState } from "../../../shared/link/state";
import { SideMark } from "../../../shared/SideMark";

/** The coin flip, for as long as it is news. */
export function wordCoin({ position, phase, room }: RoomState): string | null {
  const news = room.status === "playing" && (position?.setting_up || phase?.kind === "walk");
  if (!news || !position?.coin) return null;
  const army = armyName(position.coin, room.settings.options);
  return position.setting_up
    ? text.phone.coin.pick({ side: army })
    : text.phone.coin.turn({ side: army });
}

/** The coin lands with the winning side's shape up. */
export function Coin({ state }: { state: RoomState }) {
  const outcome = wordCoin(state);
  const side = state.position?.coin;
  if (!outcome || !side) return null;
  return (
    <section class="coin" aria-label={text.phone.coin.title}>
      <span class="coin-face">
        <SideMark side={side} />
      </span>
      <p>
        <small>{text.phone.coin.title}</small> {outcome}
      </p>
    </section>
  );
}
