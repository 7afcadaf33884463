import { GAMES, type Game } from "../generated/games/list";

export interface GamePickerProps {
  game: Game;
  onGame(game: Game): void;
}

export function GamePicker({ game, onGame, brief }: GamePickerProps & { brief: boolean }) {
  return (
    <fieldset class="games">
      <legend class="visually-hidden">{text.home.host.game}</legend>
      {GAMES.map((id) => (
        <label key={id} class={id === game ? "games-picked" : undefined}>
          <input type="radio" name="game" checked={id === game} onChange={() => onGame(id)} />
          <span>
            <b>{text.games[id].name}</b> {!brief && text.games[id].gist}
          </span>
        </label>
      ))}
    </fieldset>
  );
}
