// The server makes names up in English, and each device says them in its own language.

import type { Position, SeatView } from "../generated/protocol";

interface Named {
  name: string;
  bot?: boolean;
  holder?: SeatView["holder"];
  captain?: boolean;
}

/** "Toucan", or "Toucan 2" once the animals have run out. */
function animalFor(name: string): string | undefined {
  const [, word = "", number = ""] = /^([A-Z]\w+)( \d+)?$/.exec(name) ?? [];
  const animal = (text.names.animals as Record<string, string>)[word];
  return animal && animal + number;
}

function ownName({ name, bot, holder, captain }: Named, areMadeUp: boolean): string {
  const [, title, number = ""] = /^(Bot|Captain) (\d+)$/.exec(name) ?? [];
  if (title === "Bot" && (bot || holder === "bot")) return text.names.bot({ number });
  if (title === "Captain" && captain) return text.names.captain({ number });
  return (areMadeUp && animalFor(name)) || name;
}

/** Unless the room has made the people's names up, one who is called Panda stays so. */
export const inOwnWords = <One extends Named>(people: One[], areMadeUp: boolean): One[] =>
  people.map((one) => ({ ...one, name: ownName(one, areMadeUp) }));

export function resultInOwnWords(position: Position, areMadeUp: boolean): Position {
  const { result } = position;
  if (!result?.players) return position;
  return { ...position, result: { ...result, players: inOwnWords(result.players, areMadeUp) } };
}

/** For a replay, which does not say. Those without a phone may have typed names among them. */
export function seemMadeUp(players: readonly Named[]): boolean {
  const people = players.filter(({ bot, captain }) => !bot && !captain);
  return 2 * people.filter(({ name }) => animalFor(name)).length > people.length;
}
