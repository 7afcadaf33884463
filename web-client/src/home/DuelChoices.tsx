import { linkTo } from "#host";
import { homeOf } from "../generated/games/home";
import type { ServerInfo, Side } from "../generated/protocol";
import { Choices } from "../shared/Choices";
import { LEVEL_CHOICES, PLACE_CHOICES, SIZE_CHOICES } from "../shared/room-choices";
import type { Duel, Opponent } from "./duel";

const SIDE_CHOICES: { value: Side | null; label: string }[] = [
  { value: "red", label: text.common.side.red },
  { value: null, label: text.home.duel.random },
  { value: "white", label: text.common.side.white },
];

interface Props {
  game: string;
  duel: Duel;
  opponent: Opponent;
  server: ServerInfo | null;
  onChange(changes: Partial<Duel>): void;
}

export function DuelChoices(props: Props) {
  const { duel, opponent, onChange } = props;
  return (
    <>
      <Choices
        legend={text.home.duel.side}
        options={SIDE_CHOICES}
        value={duel.side}
        onChange={(side) => onChange({ side })}
      />
      {opponent === "computer" && (
        <Choices
          legend={text.home.duel.level}
          options={LEVEL_CHOICES}
          value={duel.level}
          onChange={(level) => onChange({ level })}
        />
      )}
      <BoardAndRules {...props} />
    </>
  );
}

function BoardAndRules({ game, duel, server, onChange }: Props) {
  const { playedOn, size, options } = duel;
  const presets = server?.games.find(({ id }) => id === game)?.presets ?? [];
  const names: Record<string, { label: string }> = text.setup.presets;
  return (
    <details class="duel-more">
      <summary>{text.home.duel.more}</summary>
      <Choices
        legend={text.setup.settings.size}
        options={SIZE_CHOICES}
        value={size}
        onChange={(chosen) => onChange({ size: chosen })}
      />
      {presets.length > 1 && (
        <Choices
          legend={text.setup.settings.rules}
          options={presets.map(({ id }) => ({ value: id, label: names[id]?.label ?? id }))}
          value={duel.preset ?? presets[0]?.id}
          onChange={(preset) => onChange({ preset })}
        />
      )}
      {homeOf(game).choices?.map(({ option, legend, values }) => (
        <Choices
          key={option}
          legend={legend}
          options={values}
          value={options[option] ?? ""}
          onChange={(value) => onChange({ options: { ...options, [option]: value } })}
        />
      ))}
      <Choices
        legend={text.setup.playedOn.legend}
        options={PLACE_CHOICES}
        value={playedOn}
        onChange={(chosen) => onChange({ playedOn: chosen })}
      />
      {playedOn === "table" && (
        <a href={linkTo(`/print#on=table&game=${game}&size=${size}`)}>
          {text.home.duel.printBoard}
        </a>
      )}
    </details>
  );
}
