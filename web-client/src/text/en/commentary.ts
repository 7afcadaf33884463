import { english as common } from "./common";

const { list } = common;

export const english = {
  someone: "someone",
  start: "A new game. Take your squares!",
  setUp: "A new game. Wait beside the board.",
  revealed: "The set-up is revealed. Take your squares!",
  coin: {
    pick: (side: string) => `The coin gives the first pick to ${side}.`,
    move: (side: string) => `The coin gives the first move to ${side}.`,
  },
  power: {
    picked: (who: string, power: string) => `${who} picks ${power}.`,
    used: (who: string, power: string) => `${who} uses ${power}!`,
  },
  sent: (who: string, square: number, by: string, power: string) =>
    `${by}'s ${power} sends ${who} to ${square}.`,
  shot: (who: string, square: number, whom: string[]) =>
    `${who} walks around ${list(whom)}, and back to ${square}.`,
  captured: (who: string, by: string, power: string) => `${who} is out, taken by ${by}'s ${power}!`,
  takenAlong: (who: string, by: string, power: string) => `${by}'s ${power} takes ${who} out too!`,
  turnPasses: (side: string) => `${side} to move.`,
  undo: (steps: number) => `The referee takes back ${steps === 1 ? "a step" : `${steps} steps`}.`,
  correction: "The referee corrects the position.",
  end: "The referee ends the game.",
  substitution: (who: string) => `${who} comes on as a substitute.`,
  hand_over: (who: string) => `${who} changes to another device.`,
  rename: (who: string) => `A player is now called ${who}.`,
  nothing: {
    move: "Nobody moves.",
    tag: "No tag. Play goes on.",
    extra: "No extra move.",
    orders: "Nobody moves.",
    pick: "No power is picked.",
    place: "The set-up is over.",
    place_back: "Nobody is placed back.",
  },
  go: {
    step: (who: string, square: number) => `${who} steps to ${square}.`,
    jump: (who: string, square: number, whom: string[]) =>
      `${who} walks around ${list(whom)} to ${square}.`,
    start: (who: string, square: number) => `${who} starts on ${square}.`,
    returned: (who: string, square: number) => `${who} is back, on ${square}!`,
    undo: (who: string, square: number) => `${who} goes back to ${square}.`,
    referee: (who: string, square: number) => `${who} goes to ${square}.`,
    power: (who: string, square: number) => `${who} moves to ${square}.`,
    placed_back: (who: string, square: number) => `${who} leaves the far row for ${square}.`,
  },
  stay: (who: string, square: number) => `${who} stays on ${square}.`,
  stopped: {
    bounced: (who: string, whom: string[], target: number) =>
      `${list([who, ...whom])} bounce on ${target}.`,
    head_on: (who: string, whom: string[]) => `${list([who, ...whom])} meet head-on.`,
    blocked: (who: string, whom: string[], target: number) =>
      `${who} is blocked by ${list(whom)} on ${target}.`,
  },
  out: {
    jumped: (who: string, whom: string[]) => `${who} is out, jumped by ${list(whom)}!`,
    fuse: (who: string) => `The fuse burns down. ${who} is out!`,
    far_row: (who: string) => `${who} is It on the far row without a tag, and is out!`,
    undo: (who: string) => `${who} steps off the board again.`,
    referee: (who: string) => `${who} is taken off the board.`,
    captured: (who: string) => `${who} is captured!`,
    traded: (who: string, whom: string[]) =>
      `${who} leaves the board, so that ${list(whom)} can return.`,
  },
  it: {
    tagged: (who: string, whom: string[]) => `${list(whom)} tags ${who}. ${who} is It!`,
    inherited: (who: string) => `${who} is nearest, and is It now!`,
    start: (who: string) => `${who} starts as It!`,
    referee: (who: string) => `${who} is It now.`,
  },
  crowned: (who: string) => `${who} is crowned!`,
  uncrowned: (who: string) => `${who} is no longer a king.`,
  winner: {
    red: "Red wins!",
    white: "White wins!",
    draw: "It's a draw!",
  },
  victory: (army: string) => `Victory for ${army}!`,
  bothGone: "Both sides lost their last player at once.",
  defeat: {
    none_left: (loser: string) => `Nobody is left for ${loser}.`,
    one_left: (loser: string) => `Too few players are left for ${loser}.`,
    no_move: (loser: string) => `No move is left for ${loser}.`,
    fewer_losses: (loser: string) => `The captures stopped, and ${loser} had lost more players.`,
  },
  wasIt: (loser: string) => `${loser} had It, and so could not win.`,
  bonus: (side: string, points: number) => `${side} got ${points} more points for not being It.`,
  bonusUntold: "The side that was not It got more points than are shown.",
  ending: {
    one_each: "Each side is down to one player.",
    no_captures: "The captures stopped, with equal losses on both sides.",
    too_long: "The game reached the longest length that the server allows.",
    repetition: "The same position came up three times.",
    no_progress: "Forty moves each went by without progress.",
    nobody_to_tag: "It has nobody left to tag.",
    round_limit: "That was the last round.",
    referee: "The referee stopped the game here.",
  },
};
