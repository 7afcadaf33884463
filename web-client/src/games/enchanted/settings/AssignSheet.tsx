import { useState } from "preact/hooks";
import type { PowerId, PowerList, Side } from "../../../generated/protocol";
import { useDashboard } from "../../../referee/context";
import { Action } from "../../../referee/parts/Action";
import { Sheet } from "../../../referee/parts/Sheet";
import { startersOf } from "../../../referee/seats/status";
import { useOptions } from "../../../referee/settings/useOptions";
import { SIDES } from "../../../shared/armies";
import { SideMark } from "../../../shared/SideMark";
import { allCards, type Card } from "../cards/cards";
import { type Assignment, assignmentOf, optionsOf, type Wish, withWishes } from "./assignment";
import { PowerSelect } from "./PowerSelect";
import { SavedSets } from "./SavedSets";

/** Keeps only what the referee changed, since the server moves the rest along with its people. */
export function AssignSheet() {
  const { seats } = useDashboard().state;
  const { options, changeAndClose } = useOptions();
  const [wishes, setWishes] = useState<Wish[]>([]);
  const [set, setSet] = useState<Assignment>();
  const base = set ? { red: [], white: [], own: set.own } : assignmentOf(options);
  const assignment = withWishes(base, wishes, seats);
  const cards = allCards(optionsOf(assignment));

  const wish = (side: Side, place: number, power: PowerId | null): Wish => {
    return { side, place, power, seat: startersOf(seats, side)[place]?.id };
  };
  const apply = (saved: Assignment) => {
    setSet(saved);
    setWishes(SIDES.flatMap((side) => saved[side].map((power, place) => wish(side, place, power))));
  };
  const footer = (
    <Action look="primary" onPress={() => changeAndClose(optionsOf(assignment))}>
      {text.powerSetup.assign.submit}
    </Action>
  );
  return (
    <Sheet wide title={text.powerSetup.assign.title} footer={footer} hasDraft={wishes.length > 0}>
      <SavedSets current={assignment} onUse={apply} />
      <div class="assign">
        {SIDES.map((side) => (
          <SidePowers
            key={side}
            {...{ side, cards }}
            list={assignment[side]}
            onChange={(place, power) => setWishes([...wishes, wish(side, place, power)])}
          />
        ))}
      </div>
    </Sheet>
  );
}

interface SideProps {
  side: Side;
  cards: Card[];
  list: PowerList;
  onChange(place: number, power: PowerId | null): void;
}

/** Every place of the side, taken or not, so that a set can be made before anyone has come. */
function SidePowers({ side, cards, list, onChange }: SideProps) {
  const { state, info, armies } = useDashboard();
  const starters = startersOf(state.seats, side);
  const places = Array.from(
    { length: info.max_per_side?.[state.room.size] ?? 0 },
    (_, place) => place,
  );
  return (
    <fieldset class={`assign-side roster-${side}`}>
      <legend>
        <SideMark side={side} /> {armies[side]}
      </legend>
      {places.map((place) => (
        <PowerSelect
          key={place}
          cards={cards}
          value={list[place] ?? null}
          none={text.powerSetup.assign.random}
          onChange={(power) => onChange(place, power)}
        >
          {starters[place] ? (
            <bdi>{starters[place].name}</bdi>
          ) : (
            <i>{text.powerSetup.assign.spare({ place: place + 1 })}</i>
          )}
        </PowerSelect>
      ))}
    </fieldset>
  );
}
