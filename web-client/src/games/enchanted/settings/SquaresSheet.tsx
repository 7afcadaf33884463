import { useState } from "preact/hooks";
import type { PowerList } from "../../../generated/protocol";
import { useDashboard } from "../../../referee/context";
import { Action } from "../../../referee/parts/Action";
import { Sheet } from "../../../referee/parts/Sheet";
import { useOptions } from "../../../referee/settings/useOptions";
import { allCards, STOCK_POWERS } from "../cards/cards";
import { traded } from "./assignment";
import { PowerSelect } from "./PowerSelect";

const USUAL: PowerList = STOCK_POWERS.slice(0, 32);

function shuffled(list: PowerList): PowerList {
  const drawn = list.map((power) => ({ power, lot: Math.random() }));
  return drawn.sort((a, b) => a.lot - b.lot).map(({ power }) => power);
}

/** Which power lies on which square. */
export function SquaresSheet() {
  const { options, changeAndClose } = useOptions();
  const laid = useDashboard().state.room.powers_by_square ?? [];
  const [order, setOrder] = useState<PowerList>(laid);
  const cards = allCards(options);
  const isUsual = order.every((power, index) => power === USUAL[index]);
  const footer = (
    <Action look="primary" onPress={() => changeAndClose({ square_order: isUsual ? [] : order })}>
      {text.powerSetup.squares.submit}
    </Action>
  );
  return (
    <Sheet
      wide
      title={text.powerSetup.squares.title}
      footer={footer}
      hasDraft={String(order) !== String(laid)}
    >
      <div class="dash-cluster">
        <Action glyph="shuffle" look="small" onPress={() => setOrder(shuffled(order))}>
          {text.powerSetup.squares.shuffle}
        </Action>
        <Action glyph="undo" look="small" onPress={() => setOrder(USUAL)}>
          {text.powerSetup.squares.reset}
        </Action>
      </div>
      <div class="square-order">
        {order.map((power, index) => (
          <PowerSelect
            key={index}
            cards={cards}
            value={power}
            onChange={(chosen) => setOrder(traded(order, index, chosen))}
          >
            <span role="img" aria-label={text.referee.roster.square({ square: index + 1 })}>
              {index + 1}
            </span>
          </PowerSelect>
        ))}
      </div>
    </Sheet>
  );
}
