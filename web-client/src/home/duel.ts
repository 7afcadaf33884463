// The choices for a game of captains. The browser remembers them for the next time.

import { useState } from "preact/hooks";
import type { RoomSettings } from "#host";
import { homeOf } from "../generated/games/home";
import type { BoardSize, BotLevel, PlayedOn, Side } from "../generated/protocol";
import { load, save } from "../shared/storage";

export type Opponent = "computer" | "friend";

export interface Duel {
  /** Null leaves it to chance. */
  side: Side | null;
  level: BotLevel;
  playedOn: PlayedOn;
  size: BoardSize;
  preset?: string;
  /** For the game's own choices, by option. */
  options: Record<string, string>;
}

const USUAL: Duel = { side: "red", level: "better", playedOn: "screens", size: 8, options: {} };

export function useDuel(game: string) {
  const [byGame, setByGame] = useState(() => load<Record<string, Duel>>("duels", {}));
  const options = Object.assign(
    {},
    ...(homeOf(game).choices ?? []).map(({ option, values }) => ({ [option]: values[0]?.value })),
  );
  const duel: Duel = { ...USUAL, options, ...byGame[game] };
  function change(changes: Partial<Duel>) {
    const changed = { ...byGame, [game]: { ...duel, ...changes } };
    save("duels", changed);
    setByGame(changed);
  }
  return [duel, change] as const;
}

export function settingsFor(duel: Duel, opponent: Opponent): RoomSettings {
  const { level, playedOn, size, preset, options } = duel;
  const captains = opponent === "computer" ? 1 : 2;
  return { captains, bot_level: level, played_on: playedOn, size, preset, options };
}

export const sideFor = ({ side }: Duel): Side => side ?? (Math.random() < 0.5 ? "red" : "white");
