import type { GameInfo, Options } from "../../generated/protocol";
import { Choices } from "../../shared/Choices";
import { useDashboard } from "../context";
import { Action } from "../parts/Action";
import { peopleOf } from "../seats/names";
import { wordingOf } from "./SpecInput";
import { useOptions } from "./useOptions";

const FOR_A_CROWD = "everyone_plays";
const MOST_WITHOUT_IT = 12;

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** The options by which a preset differs from the game's others. Setting only these loses nothing. */
export function traitsOf({ presets }: GameInfo, id: string): Options {
  const options = presets.find((preset) => preset.id === id)?.options ?? {};
  const traits = Object.entries(options).filter(([option, value]) =>
    presets.some((other) => !same(other.options[option], value)),
  );
  return Object.assign({}, ...traits.map(([option, value]) => ({ [option]: value })));
}

/** The preset whose traits these options have most of. */
export function nearestPreset(game: GameInfo, options: Options): string {
  const shared = (id: string) =>
    Object.entries(traitsOf(game, id)).filter(([option, value]) => same(options[option], value))
      .length;
  return game.presets.map(({ id }) => id).reduce((a, b) => (shared(b) > shared(a) ? b : a));
}

interface Props {
  game: GameInfo;
  legend: string;
  value: string;
  hint?: string;
  onChange(id: string): void;
}

/** Each with how long it would take these people. */
export function PresetChoices({ game, ...choices }: Props) {
  const { usual_minutes = {} } = useDashboard().state.room;
  const lengthOf = (id: string) => {
    const minutes = usual_minutes[id];
    if (minutes && minutes.from === minutes.to) {
      return text.setup.settings.lengthAbout({ minutes: minutes.to });
    }
    return minutes && text.setup.settings.length(minutes);
  };
  const options = game.presets.map(({ id }) => ({
    value: id,
    label: wordingOf(text.setup.presets, id).label,
    detail: lengthOf(id),
  }));
  return <Choices options={options} {...choices} />;
}

export function Suggestion() {
  const { state, info } = useDashboard();
  const { options, change } = useOptions();
  const game = info.games.find(({ id }) => id === state.room.settings.game);
  const players = peopleOf(state.seats).filter(({ absent }) => !absent).length;
  const isOffered = game?.presets.some(({ id }) => id === FOR_A_CROWD);
  if (!game || !isOffered || players <= MOST_WITHOUT_IT) return null;
  if (nearestPreset(game, options) === FOR_A_CROWD) return null;
  return (
    <div class="dash-notice">
      <p>{text.setup.settings.suggestion({ players })}</p>
      <Action look="small" onPress={() => change(traitsOf(game, FOR_A_CROWD))}>
        {text.setup.settings.suggested({ preset: text.setup.presets[FOR_A_CROWD].label })}
      </Action>
    </div>
  );
}
