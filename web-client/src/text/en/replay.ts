const AGAIN = "Download the replay again.";

export const english = {
  title: "Replay · Living Board",
  loading: "Loading the replay…",
  noReplay: "No replay here",
  noSuchGame: (game: number) => `This room has no game ${game}. Check the number in the link.`,
  ofRoom: (code: string) => `Replay · ${code}`,
  step: (step: number, last: number) => `Step ${step} of ${last}`,
  slider: "Step",
  keys: {
    first: "First step",
    previous: "Previous step",
    play: "Play",
    pause: "Pause",
    next: "Next step",
    last: "Last step",
  },
  link: "Share",
  games: "Games",
  game: (game: number) => `Game ${game}`,
  download: "Download",
  live: "Watch live",
  open: "Open a file",
  openAnother: "Open another file",
  openTitle: "Replay a game",
  openHelp:
    "Choose a replay that you downloaded or a PDN file of checkers games, or drop it here. A replay stays on this device. The server reads a PDN file, and does not keep it.",
  file: {
    summary: (games: number, legal: number) =>
      `${games === 1 ? "1 game" : `${games} games`}, ${legal} legal to the end`,
    search: "Player, event or number",
    found: (games: number) => (games === 1 ? "1 game found" : `${games} games found`),
    more: (count: number) => `Show ${count} more`,
    allGames: "All games",
    moves: "Moves",
    faulty: "has a problem",
    problems: (count: number) =>
      count === 1 ? "1 game has a problem" : `${count} games have a problem`,
    openUpTo: "Open it up to there",
    atMove: (game: number, ply: number, move: string) =>
      `Game ${game}, move ${ply} counting both sides, “${move}”`,
    looksOther: (sign: string) =>
      `this looks like another kind of draughts, since ${sign}. Only English draughts (American checkers) can be opened.`,
    impossible: (fen: string, why: string) =>
      `its starting position, “${fen}”, is not a possible one: ${why}.`,
    reason: {
      white_first: () => "White moves first",
      high_squares: (square: number) => `it has a square ${square}, and ours end at 32`,
      lettered_squares: () => "its squares have letters",
      not_fen: () => "it cannot be read as FEN",
      off_board: (square: number) => `the board has no square ${square}`,
      shared_square: (square: number) => `two pieces stand on ${square}`,
      no_pieces: (_square: number, side: string) => `${side} has no pieces`,
      too_many_pieces: (_square: number, side: string) => `${side} has too many pieces`,
    },
    cause: {
      other_game: (name: string) =>
        `this is ${name}. Only English draughts (American checkers) can be opened.`,
      bad_position: (fen: string) => `its starting position, “${fen}”, is not a possible one.`,
      unreadable: "this cannot be read as a move.",
      empty_square: "no piece stands on the square that it starts from.",
      wrong_side: "that piece belongs to the side that is not to move.",
      illegal_move: "the piece cannot move like that.",
      must_capture: "a jump was possible, and had to be made.",
      unfinished_jump: "the piece could jump again, and had to go on.",
      ambiguous: "several jumps fit this. Write every square that it lands on.",
      too_long: "the game is too long to be shown beyond this move.",
      game_over: "the game was already over.",
    },
  },
  refusal: {
    too_large: (bytes: number) =>
      `This file is over the limit of ${Math.floor(bytes / 1024)} KiB. Choose a replay's .json file, or split a PDN file.`,
    empty: `This file is empty. ${AGAIN}`,
    unreadable: "This file could not be read. Copy it to this device, then choose it again.",
    packed: "This file is a compressed archive. Unpack it, then choose the file inside.",
    bad_encoding: "This file is not Unicode text. If you edited it, save it as UTF-8.",
    not_json: "This file is not JSON, nor PDN. Choose a replay's .json file, or a .pdn file.",
    too_many_games: "This PDN file holds too many games. Split it into smaller files.",
    no_games: "This PDN file holds no game. Choose another file.",
    broken_json: `This replay is not valid JSON: it was cut short or edited. ${AGAIN}`,
    other_format: "This JSON file is not a Living Board replay. Choose another file.",
    newer_version:
      "This replay comes from a newer Living Board. Open it there, or update this one.",
    missing: (path: string) => `This replay is damaged: ${path} is missing. ${AGAIN}`,
    invalid: (path: string) => `This replay is damaged: ${path} has an impossible value. ${AGAIN}`,
  },
};
