export const english = {
  product: "Living Board",
  side: { red: "Red", white: "White" },
  armies: {
    trolls_fairies: { red: "Trolls", white: "Fairies" },
    dwarves_goblins: { red: "Dwarves", white: "Goblins" },
    dragons_knights: { red: "Dragons", white: "Knights" },
  },
  direction: {
    forward_left: "forward-left",
    forward_right: "forward-right",
    back_left: "back-left",
    back_right: "back-right",
  },
  /** "Kim", "Kim and Sam", "Kim, Lee and Sam". */
  list: (items: string[]) =>
    items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.slice(-1)}`,
  it: "It",
  king: "King",
  freeze: "FREEZE",
  back: "Back",
  cancel: "Cancel",
  close: "Close",
  home: "Go to the start page",
  connecting: "Connecting…",
  reconnecting: "Reconnecting…",
  sound: {
    despite: "Sound plays even in silent mode.",
    check: "No sound? Turn off silent mode.",
  },
  secondsLeft: (seconds: number) => (seconds === 1 ? "1 second left" : `${seconds} seconds left`),
};
