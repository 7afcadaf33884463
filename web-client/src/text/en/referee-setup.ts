// The dashboard's lobby and settings.

export interface Wording {
  label: string;
  hint?: string;
}

/** By the ids in /api/server. An id that is missing here is shown as it is. */
type ById = Record<string, Wording>;

const games: ById = {
  tag: { label: "Tag Checkers", hint: "After the first tag, all move at once." },
  enchanted: { label: "Enchanted Checkers", hint: "Every player has a power of their own." },
  classic: { label: "Classic checkers", hint: "The game that everyone knows, by show of hands." },
};

const presets: ById = {
  standard: { label: "Standard", hint: "Turns first, then It has 5 rounds to tag." },
  as_written: {
    label: "As written",
    hint: "No fuse and no standing still. You may have to end it.",
  },
  everyone_plays: {
    label: "Everyone plays",
    hint: "Best for a class: all move from the start, and whoever is out comes back.",
  },
};

const options: ById = {
  fuse: { label: "Rounds that It has to tag someone", hint: "0 means no fuse." },
  stay: { label: "Players may stand still" },
  dodge: { label: "Moving away dodges a jump" },
  swap: { label: "Two players may trade squares", hint: "Otherwise they stop each other." },
  forced_capture: { label: "Whoever can jump must jump", hint: "When the sides take turns." },
  max_rounds: { label: "Most rounds in a game", hint: "0 means no limit." },
  stage_one: { label: "Take turns until the first tag", hint: "Otherwise someone starts as It." },
  return_after: { label: "Rounds out before coming back", hint: "0 means out for good." },
  draws: {
    label: "Endless games are drawn",
    hint: "The same position three times, or 40 moves each without progress.",
  },
  lead_turns: {
    label: "Turns each without a capture, until the side ahead wins",
    hint: "Ahead means fewer players lost.",
  },
  draw_turns: {
    label: "Turns each without a capture, until a draw",
    hint: "When the losses are equal.",
  },
};

const times: ById = {
  hands_settle: { label: "For more hands, after the first" },
  hands_contest: { label: "For several hands to agree" },
  first_hand: { label: "For a first hand to go up" },
  floor: { label: "To pick a move" },
  turn: { label: "For a side's whole turn" },
  ready: { label: "To wake phones for the first round" },
  orders: { label: "To point in a round" },
  extra_seat: { label: "More for each player who shares a device" },
  tag: { label: "To tag" },
  extra: { label: "For the extra move after a tag" },
  pick: { label: "To pick a power in the draft" },
  lock_in: { label: "To take places in secret" },
  place_back: { label: "To pick a square after the far row" },
  walk: { label: "To walk to the new squares" },
};

export const english = {
  games,
  presets,
  options,
  times,
  invite: {
    title: "Everyone scans",
    qr: "QR code to join the room",
    camera: "with the Camera app,",
    orType: "or goes to",
    code: "Room code",
    trouble: "Phones cannot connect?",
    troubleAdvice:
      "They must be on the same Wi-Fi as the server. On Android, turn mobile data off.",
    address: "Address in the QR code",
    localTitle: "Phones cannot open this address.",
    localAdvice:
      "Connect this computer to the players' Wi-Fi. In a container, start it with --public-url.",
    locked: "The lobby is locked",
    lock: "Lock the lobby",
    generatedNames: "Give everyone a made-up name",
    realNames: "Switch it off to bring the real names back.",
    tellNames: "Tell those without a phone:",
    isCalled: (real: string, name: string) => `${real} is ${name}.`,
  },
  teams: {
    title: "Check the sides",
    view: "Show the sides as",
    list: "List",
    board: "Board",
    pickPlayer: "Tap a player, then the one to trade squares with.",
    pickPartner: (name: string) => `Now tap whoever trades squares with ${name}.`,
    shuffle: "Shuffle",
    balance: "Balance",
    remove: "Remove",
  },
  leftOut: {
    boardStays: (size: number) => `The board stays ${size} × ${size}.`,
    noSquare: (names: string) => `The next game has no square for ${names}.`,
    enlarge: (size: number) => `Change the floor to ${size} × ${size}`,
    sitsOut: (name: string) => `${name} sits out, and a bot keeps their place.`,
    bringBack: (name: string) => `Bring ${name} back`,
  },
  bots: {
    open: "Bots",
    title: "Fill the sides with bots",
    advice: "A bot's piece is a cone. The dashboard tells you where to move it.",
    perSide: "Players on each side",
    level: "How well they play",
    levels: { simple: "Simple", better: "Clever" },
    fill: (perSide: number) => `Fill up to ${perSide} a side`,
    clear: "Remove the bots",
  },
  settings: {
    title: "Pick the game",
    game: "Game",
    confirmGame: {
      title: "Change the game?",
      detail: "Your own powers are erased, but for those in a saved set.",
      yes: "Change the game",
    },
    rules: "Rules",
    customRules: "Your own mix of options.",
    options: "Change the rules",
    pace: "Pace",
    times: "Change the times",
    timesHint: "In seconds, at the normal pace.",
    size: "Board",
    auto: "Automatic",
    sizeName: (size: number) => `${size} × ${size}`,
    sizeHint: (size: number, players: number) =>
      `${size} × ${size} suits ${players === 1 ? "1 player" : `${players} players`}.`,
    sizeStays: (size: number) => `It stays ${size} × ${size} until you change it.`,
    sizeWhenEmpty: "8 × 8 holds 24 players, 10 × 10 holds 40.",
  },
  fen: {
    open: "Start from a position",
    inUse: "The game starts from your own position.",
    label: "Position, in FEN",
    help: "First who moves: B for Red, which books call Black, or W. Then White's squares and Red's, with K before a king. For example:",
    seats: "Players take those squares. Any more watch, and bots fill the rest.",
    clear: "Usual start",
    submit: "Use this position",
  },
  paces: {
    relaxed: { label: "Relaxed", hint: "More time for everything. Good for a first game." },
    normal: { label: "Normal", hint: "The game runs by itself." },
    fast: { label: "Fast", hint: "Less time, for those who know the game." },
    manual: { label: "I call each step", hint: "No timers. You press Next." },
  },
  start: {
    button: "Start the game",
    needPlayers: "Each side needs two players. Wait for more, or add bots.",
    sides: (red: string, white: string) => `${red} against ${white}`,
    uneven: "The sides are uneven: try Balance.",
    leftOver: (count: number) => `No square for ${count}: they will watch.`,
    hint: "Each phone shows its starting square.",
    beside: "Everyone waits beside the board for now.",
    toBots: "Bots fill the squares that are left.",
  },
};
