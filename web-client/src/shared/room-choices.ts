// What can be chosen for a room, on the start page and on the dashboard alike.

import type { BoardSize, BotLevel, PlayedOn } from "../generated/protocol";

const SIZES: BoardSize[] = [6, 8, 10];
const PLACES: PlayedOn[] = ["floor", "table", "screens"];
const LEVELS: BotLevel[] = ["simple", "better", "strong"];

export const SIZE_CHOICES = SIZES.map((size) => ({
  value: size,
  label: text.setup.settings.sizeName({ size }),
}));

export const PLACE_CHOICES = PLACES.map((value) => ({ value, label: text.setup.playedOn[value] }));

export const LEVEL_CHOICES = LEVELS.map((value) => ({
  value,
  label: text.setup.bots.levels[value],
}));
