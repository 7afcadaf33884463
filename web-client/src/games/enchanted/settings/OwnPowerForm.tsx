import { useState } from "preact/hooks";
import type { BasicPower, OwnPower, PowerList } from "../../../generated/protocol";
import { Action } from "../../../referee/parts/Action";
import { Sheet } from "../../../referee/parts/Sheet";
import { Alert } from "../../../shared/Alert";
import { allCards, cardOf } from "../cards/cards";
import { PowerCard } from "../cards/PowerCard";
import { traded } from "./assignment";
import { isNameTaken, LONGEST_NAME } from "./own-powers";
import { PowerSelect } from "./PowerSelect";

const LONGEST = { name: LONGEST_NAME, sentence: 140 };
const PLACES = [0, 1, 2];
const BASIC_CARDS = allCards({}).filter(({ id, parts }) => parts[0] === id);

interface Props {
  initial: OwnPower;
  others: OwnPower[];
  onSave(power: OwnPower): void;
  onCancel(): void;
}

/** Shows the card as it is being written. */
export function OwnPowerForm({ initial, others, onSave, onCancel }: Props) {
  const [words, setWords] = useState({ name: initial.name, sentence: initial.sentence });
  const [places, setPlaces] = useState<PowerList>(initial.parts);
  const parts = places.filter((part): part is BasicPower => part !== null);
  const power = { id: initial.id, ...words, parts };
  const isTaken = isNameTaken(words.name, others);

  const submit = (event: Event) => {
    event.preventDefault();
    onSave(power);
  };
  const field = (of: keyof typeof words) => (
    <label class="field">
      {text.powerSetup.own[of]}
      <input
        class="input"
        dir="auto"
        data-first
        autocomplete="off"
        maxLength={LONGEST[of]}
        value={words[of]}
        onInput={(event) => setWords({ ...words, [of]: event.currentTarget.value })}
      />
    </label>
  );
  const footer = (
    <>
      <Action onPress={onCancel}>{text.common.cancel}</Action>
      <button
        type="submit"
        form="own-power"
        class="button primary"
        disabled={isTaken || !words.name.trim()}
      >
        {text.powerSetup.own.submit}
      </button>
    </>
  );
  return (
    <Sheet
      wide
      title={initial.name || text.powerSetup.own.add}
      footer={footer}
      hasDraft={places !== initial.parts}
    >
      <div class="own-power-form">
        <form id="own-power" class="dash-stack" onSubmit={submit}>
          {field("name")}
          <Alert sentence={isTaken ? text.powerSetup.own.nameTaken : null} />
          {field("sentence")}
          {PLACES.map((place) => (
            <PowerSelect
              key={place}
              cards={BASIC_CARDS}
              value={places[place] ?? null}
              none={text.powerSetup.own.noPart}
              onChange={(part) => setPlaces(traded(places, place, part))}
            >
              {text.powerSetup.own.part({ place: place + 1 })}
            </PowerSelect>
          ))}
        </form>
        <div class="dash-stack">
          <PowerCard card={cardOf(power.id, { own_powers: [power] })} tall />
          <p class="dash-hint">
            {parts.length > 0 ? text.powerSetup.own.mixed : text.powerSetup.own.cardOnly}
          </p>
        </div>
      </div>
    </Sheet>
  );
}
