import type { PowerId } from "../../../generated/protocol";
import { useDashboard } from "../../../referee/context";
import { Action } from "../../../referee/parts/Action";
import { Sheet } from "../../../referee/parts/Sheet";
import { TickShortcuts, useTicks } from "../../../referee/parts/ticks";
import { startersOf } from "../../../referee/seats/status";
import { useOptions } from "../../../referee/settings/useOptions";
import { allCards } from "../cards/cards";
import { poolOf } from "../cards/lists";
import { PowerIcon } from "../cards/PowerIcon";
import "./powers.css";

const SMALLEST_SIDE = 2;

/** Enough for a full side on 8 by 8. None of them moves anyone but its own pawn. */
const SIMPLE: PowerId[] = [
  "latent",
  "scout",
  "charge",
  "teleport",
  "retreat",
  "forwarding",
  "rear_guard",
  "rook",
  "bishop",
  "slayer",
  "phalanx",
  "seize_ground",
];

export function PoolSheet() {
  const { seats } = useDashboard().state;
  const { options, changeAndClose } = useOptions();
  const cards = allCards(options);
  const all = cards.map(({ id }) => id);
  const inPlay = poolOf(options).map(({ id }) => id);
  const { ticked: pool, set, toggle } = useTicks(all, inPlay);
  const sides = [startersOf(seats, "red").length, startersOf(seats, "white").length];
  const needed = Math.max(SMALLEST_SIDE, ...sides);
  const shortcuts = [
    { label: text.powerSetup.pool.all, ids: all },
    { label: text.powerSetup.pool.simple, ids: SIMPLE },
    { label: text.powerSetup.pool.none, ids: [] },
  ];
  const footer = (
    <Action
      look="primary"
      disabled={pool.length < needed}
      // An empty pool means all, and so takes in the powers that are made later.
      onPress={() => changeAndClose({ pool: pool.length === all.length ? [] : pool })}
    >
      {pool.length < needed
        ? text.powerSetup.pool.tooFew({ needed })
        : text.powerSetup.pool.submit({ count: pool.length })}
    </Action>
  );
  return (
    <Sheet
      wide
      title={text.powerSetup.pool.title}
      footer={footer}
      hasDraft={String(pool) !== String(all.filter((id) => inPlay.includes(id)))}
    >
      <TickShortcuts shortcuts={shortcuts} onPick={set} />
      <div class="pool">
        {cards.map(({ id, name, sentence }) => (
          <label key={id} class={pool.includes(id) ? "pool-in" : undefined}>
            <input type="checkbox" checked={pool.includes(id)} onChange={() => toggle(id)} />
            <span>
              <b>
                <PowerIcon power={id} /> {name}
              </b>{" "}
              <small class="dash-hint" dir="auto">
                {sentence}
              </small>
            </span>
          </label>
        ))}
      </div>
    </Sheet>
  );
}
