import { useState } from "preact/hooks";
import type { GameInfo, Options, Side } from "../../../generated/protocol";
import { useDashboard } from "../../../referee/context";
import { Action } from "../../../referee/parts/Action";
import { Fold } from "../../../referee/parts/Fold";
import { OptionInputs } from "../../../referee/settings/OptionInputs";
import { nearestPreset, PresetChoices, traitsOf } from "../../../referee/settings/Presets";
import { useOptions } from "../../../referee/settings/useOptions";
import { Choices } from "../../../shared/Choices";
import { list } from "../../../shared/wording";
import { allCards, ownPowers } from "../cards/cards";
import { poolOf, powerList } from "../cards/lists";
import { ARMIES } from "../pieces";
import { AssignSheet } from "./AssignSheet";
import { OwnSheet } from "./OwnSheet";
import { OWN_IDS } from "./own-powers";
import { PoolSheet } from "./PoolSheet";
import { SquaresSheet } from "./SquaresSheet";
import "./powers.css";

const DEALS = ["random", "draft", "preset", "by_square", "on_squares"] as const;
type Deal = (typeof DEALS)[number];

const PRESETS = ["standard", "as_written", "everyone_plays"] as const;
const QUIET_TURNS = ["lead_turns", "draw_turns"];

const LONGEST_ARMY_NAME = 20;
const versus = ({ red, white }: Record<Side, string>) => list([red, white]);
const THEMES = [
  { value: "red_white", label: versus(text.common.side) },
  ...ARMIES.map((value) => ({ value, label: versus(text.common.armies[value]) })),
  { value: "own", label: text.powerSetup.ownNames },
];

/** Powers on the squares leave nothing to deal, so to a referee they are one more way to do it. */
function dealOf(options: Options): Deal {
  if (options.powers_on_squares === true) return "on_squares";
  return DEALS.find((deal) => deal === options.deal) ?? "random";
}

function optionsFor(deal: Deal): Options {
  const onSquares = deal === "on_squares";
  return { deal: onSquares ? "by_square" : deal, powers_on_squares: onSquares };
}

/** The rules of a game with powers. */
export function PowerSettings({ game }: { game: GameInfo }) {
  const { open } = useDashboard();
  const { options, change } = useOptions();
  const deal = dealOf(options);
  return (
    <>
      <Preset game={game} />
      <Choices
        legend={text.powerSetup.deal}
        options={DEALS.map((value) => ({ value, label: text.powerSetup.deals[value].label }))}
        value={deal}
        hint={text.powerSetup.deals[deal].hint}
        onChange={(chosen) => change(optionsFor(chosen))}
      />
      <DealDetails deal={deal} />
      <div>
        <Armies />
        <Fold title={text.powerSetup.more}>
          <Action
            glyph="plus"
            look="dash-choice"
            onPress={() => open({ kind: "rules", Sheet: OwnSheet })}
          >
            {text.powerSetup.own.title}{" "}
            <small>
              {text.powerSetup.own.count({
                count: ownPowers(options).length,
                most: OWN_IDS.length,
              })}
            </small>
          </Action>
          <Numbers game={game} />
        </Fold>
      </div>
    </>
  );
}

/** Choosing a preset whole would lose the referee's powers. */
function Preset({ game }: { game: GameInfo }) {
  const { options, change } = useOptions();
  const chosen = PRESETS.find((id) => id === nearestPreset(game, options)) ?? "standard";
  return (
    <PresetChoices
      game={game}
      legend={text.setup.settings.rules}
      value={chosen}
      hint={text.powerSetup.ending[chosen]}
      onChange={(id) => change(traitsOf(game, id))}
    />
  );
}

function Numbers({ game }: { game: GameInfo }) {
  const { turn_limit } = useOptions().options;
  const matters = (id: string) => turn_limit !== false || !QUIET_TURNS.includes(id);
  return (
    <OptionInputs specs={game.options.filter(({ id, type }) => type === "number" && matters(id))} />
  );
}

function DealDetails({ deal }: { deal: Deal }) {
  const { open } = useDashboard();
  const { options } = useOptions();
  const filled = (id: string) => powerList(options, id).filter(Boolean).length;
  if (deal === "by_square") return null;
  if (deal === "on_squares") {
    return (
      <Action
        glyph="shuffle"
        look="dash-choice"
        onPress={() => open({ kind: "rules", Sheet: SquaresSheet })}
      >
        {text.powerSetup.squares.title}{" "}
        <small>{text.powerSetup.squares[filled("square_order") ? "own" : "usual"]}</small>
      </Action>
    );
  }
  return (
    <>
      {deal === "preset" && (
        <Action
          glyph="pencil"
          look="dash-choice"
          onPress={() => open({ kind: "rules", Sheet: AssignSheet })}
        >
          {text.powerSetup.assign.title}{" "}
          <small>
            {text.powerSetup.assign.count({ count: filled("red_powers") + filled("white_powers") })}
          </small>
        </Action>
      )}
      <Action
        glyph="check"
        look="dash-choice"
        onPress={() => open({ kind: "rules", Sheet: PoolSheet })}
      >
        {text.powerSetup.pool.title}{" "}
        <small>
          {text.powerSetup.pool.count({
            chosen: poolOf(options).length,
            all: allCards(options).length,
          })}
        </small>
      </Action>
    </>
  );
}

function Armies() {
  const { options, change } = useOptions();
  return (
    <div class="dash-stack armies">
      <label class="field">
        {text.powerSetup.theme}
        <select
          class="input"
          value={String(options.theme)}
          onChange={(event) => change({ theme: event.currentTarget.value })}
        >
          {THEMES.map(({ value, label }) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      </label>
      {options.theme === "own" && (
        <div class="armies-names">
          <ArmyName side="red" />
          <ArmyName side="white" />
        </div>
      )}
    </div>
  );
}

/** What is typed counts on Enter or on leaving the box. */
function ArmyName({ side }: { side: Side }) {
  const { options, change } = useOptions();
  const [typed, setTyped] = useState<string | null>(null);
  const id = `${side}_name`;
  const commit = async (name: string) => {
    if (await change({ [id]: name })) setTyped((latest) => (latest === name ? null : latest));
  };
  return (
    <label class="field">
      {text.powerSetup.armyName({ side: text.common.side[side] })}
      <input
        class="input"
        dir="auto"
        autocomplete="off"
        maxLength={LONGEST_ARMY_NAME}
        value={typed ?? String(options[id] ?? "")}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onChange={(event) => commit(event.currentTarget.value)}
      />
    </label>
  );
}
