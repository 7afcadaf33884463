import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { BoardSize } from "../generated/protocol";
import { Field } from "./Field";
import { type Floor, parseSide, UNITS, type Unit, wordLength, wordNumber } from "./measures";

const BOARDS: { size: BoardSize; people: number }[] = [
  { size: 6, people: 12 },
  { size: 8, people: 24 },
  { size: 10, people: 40 },
];

interface Props {
  floor: Floor;
  /** A table's board is as large as the paper allows. */
  isTable: boolean;
  onChange: (floor: Floor) => void;
  /** Goes under the choice of board. */
  children: ComponentChildren;
}

/** The floor keeps its last good square size while a bad one is being typed. */
export function FloorForm({ floor, isTable, onChange, children }: Props) {
  const [typed, setTyped] = useState(wordNumber(floor.square));
  const { suggested, least, most } = UNITS[floor.unit];
  const word = (length: number) => wordLength(length, floor.unit);

  function setSide(side: string) {
    setTyped(side);
    onChange({ ...floor, square: parseSide(side, floor.unit) ?? floor.square });
  }

  function setUnit(unit: Unit) {
    setTyped(wordNumber(UNITS[unit].suggested));
    onChange({ ...floor, unit, square: UNITS[unit].suggested });
  }

  return (
    <fieldset class="card">
      <legend>{isTable ? text.print.table.legend : text.print.floor.legend}</legend>
      <label class="field">
        {text.print.floor.board}
        <select
          class="input"
          value={floor.size}
          onChange={(event) =>
            onChange({ ...floor, size: Number(event.currentTarget.value) as BoardSize })
          }
        >
          {BOARDS.map(({ size, people }) => (
            <option key={size} value={size}>
              {isTable
                ? text.setup.settings.sizeName({ size })
                : text.print.floor.size({ size, people })}
            </option>
          ))}
        </select>
      </label>
      {children}
      {!isTable && (
        <div class="kit-pair">
          <Field
            label={text.print.floor.side}
            inputMode="decimal"
            value={typed}
            onInput={setSide}
            help={text.print.floor.suggestion({ length: word(suggested) })}
            problem={
              parseSide(typed, floor.unit)
                ? null
                : text.print.floor.badSide({ least: word(least), most: word(most) })
            }
          />
          <label class="field">
            {text.print.floor.unit}
            <select
              class="input"
              value={floor.unit}
              onChange={(event) => setUnit(event.currentTarget.value as Unit)}
            >
              <option value="m">{text.print.floor.units.m}</option>
              <option value="ft">{text.print.floor.units.ft}</option>
            </select>
          </label>
        </div>
      )}
    </fieldset>
  );
}
