export const english = {
  game: "Game",
  round: "Round",
  points: "points",
  withBonus: (bonus: number) => `points, with ${bonus} for not being It`,
  inPlay: "in play",
  wins: "Wins",
  series: (red: string, white: string, draws: number) =>
    `Games won: ${red}, ${white}. Drawn: ${draws}.`,
  isIt: (name: string) => `${name} is It`,
  roundsToTag: (rounds: number): string => (rounds === 1 ? "round to tag" : "rounds to tag"),
  lastChance: "On the far row: tag now, or be out",
  tags: "Tags",
  jumps: "Jumps",
  captures: "Captures",
  turnsLeft: (turns: number): string =>
    turns === 1 ? "turn left, unless someone captures" : "turns left, unless someone captures",
  pool: "The powers to pick from",
  lineup: {
    beside: "Wait beside the board",
    secret: "Each side takes its places in secret",
    locked: "locked in",
    choosing: "choosing",
  },
  coin: "Coin flip",
  spotlight: {
    used: (name: string) => `${name} uses`,
    picked: (name: string) => `${name} picks`,
    has: (name: string) => `${name} has`,
  },
  pdn: "Download as PDN",
  commentary: "Commentary",
};
