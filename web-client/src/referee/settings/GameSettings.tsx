import { GAMES, type Game } from "../../generated/games/list";
import { refereeOf } from "../../generated/games/referee";
import type { BoardSize, GameInfo } from "../../generated/protocol";
import { Choices } from "../../shared/Choices";
import { PLACE_CHOICES, SIZE_CHOICES } from "../../shared/room-choices";
import { useDashboard } from "../context";
import { Fold } from "../parts/Fold";
import { OptionInputs } from "./OptionInputs";
import { PaceSettings } from "./Pace";
import { PresetChoices } from "./Presets";
import { wordingOf } from "./SpecInput";

const SIZES: { value: BoardSize | null; label: string }[] = [
  { value: null, label: text.setup.settings.auto },
  ...SIZE_CHOICES,
];

export function GameSettings() {
  const { state, info, act, ask } = useDashboard();
  const { settings } = state.room;
  const { Settings = UsualSettings, warning } = refereeOf(settings.game);
  const choose = (id: string) => {
    const proceed = () => act({ type: "configure", game: id });
    const question = warning?.(settings.options);
    if (question) ask({ ...question, proceed });
    else proceed();
  };
  const game = info.games.find(({ id }) => id === settings.game);
  return (
    <>
      <Choices
        plain
        legend={text.setup.settings.game}
        options={GAMES.map((id) => ({ value: id, label: text.games[id].name }))}
        value={settings.game}
        hint={text.games[settings.game as Game]?.hint}
        onChange={choose}
      />
      {game && <Settings game={game} />}
      <PaceSettings />
      <SizeChoice />
      <Choices
        legend={text.setup.playedOn.legend}
        options={PLACE_CHOICES}
        value={settings.played_on}
        onChange={(played_on) => act({ type: "configure", played_on })}
      />
    </>
  );
}

function UsualSettings({ game }: { game: GameInfo }) {
  const { state, act } = useDashboard();
  const { preset } = state.room.settings;
  if (game.presets.length === 0) return <OptionInputs specs={game.options} />;
  return (
    <div>
      <PresetChoices
        game={game}
        legend={text.setup.settings.rules}
        value={preset ?? ""}
        hint={preset ? wordingOf(text.setup.presets, preset).hint : text.setup.settings.customRules}
        onChange={(id) => act({ type: "configure", preset: id })}
      />
      <Fold title={text.setup.settings.options}>
        <OptionInputs specs={game.options} />
      </Fold>
    </div>
  );
}

function SizeChoice() {
  const { state, act } = useDashboard();
  const { settings, suggested_size, laid_out } = state.room;
  const heads = state.seats.filter(({ absent }) => !absent).length;
  const size = settings.size ?? laid_out ?? null;
  const suits = heads
    ? text.setup.settings.sizeHint({ size: suggested_size, players: heads })
    : text.setup.settings.sizeWhenEmpty;
  return (
    <Choices
      legend={text.setup.settings.size}
      options={SIZES}
      value={size}
      hint={size ? `${text.setup.settings.sizeStays({ size })} ${suits}` : suits}
      onChange={(chosen) => act({ type: "configure", size: chosen })}
    />
  );
}
