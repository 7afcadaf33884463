// The dashboard's frame, its room menu, and what it says about a seat.

const GONE = "One of those powers no longer exists. Close this, and choose again.";
const TWICE = "A side cannot have a power twice, or one that no longer exists. Change one of them.";
const ARMY_NAME = "An army's name needs readable characters, 20 at most. Type a shorter one.";
const COUNT = "That number of turns is not allowed. Choose another.";

export const english = {
  role: "Referee",
  title: (code: string) => `Referee of ${code} · Living Board`,
  draws: (draws: number) => (draws === 1 ? "1 draw" : `${draws} draws`),
  done: "Done",
  dismiss: "Dismiss",
  less: (what: string) => `Less: ${what}`,
  more: (what: string) => `More: ${what}`,
  notSaved: {
    title: "This game is not being saved.",
    advice: "Play on, but do not stop the server. Free some disk space, and saving catches up.",
  },
  notRemembered: {
    title: "This browser stores nothing, so closing this tab locks you out.",
    advice: "Open Menu, choose “Move the dashboard”, and keep a copy of the link.",
  },
  gate: {
    no_key: {
      title: "This page is for the referee",
      advice: "On the device that made the room, open Menu and choose “Move the dashboard”.",
    },
    wrong_key: {
      title: "That referee link does not fit this room",
      advice: "On the device that made the room, open Menu and choose “Move the dashboard”.",
    },
    room_deleted: {
      title: "The room is deleted",
      advice: "Its names and games are gone. Host a new game from the start page.",
    },
    unknown_room: {
      title: "There is no such room",
      advice: "Check the code in the address, or host a new game from the start page.",
    },
    other: "The dashboard cannot open",
    join: "Join as a player",
    watch: "Watch the game",
  },
  refused: {
    off_board: "That square is not on the board. Choose another.",
    shared_square: "Two players cannot stand on one square. Move one of them.",
    it_out: "It must be on the board. Make someone else It, or bring It back.",
    game_decided: "The game would already be over. Keep more players in, or end the game.",
    stale: "The game has changed meanwhile. Look again, then press once more.",
    sideFull: "That side is full. Trade two players' squares, or choose the larger board.",
    start: {
      pool: "There are fewer powers than players on a side. Press “Choose the powers”, and tick more.",
      size: "Powers by or on the squares need the 8 × 8 board. Choose it, or deal another way.",
    },
    options: {
      fen: "That is not a possible position. Check the side to move, and that each square from 1 to 32 is used once at most, with 1 to 12 pieces a side.",
      pool: GONE,
      red_powers: TWICE,
      white_powers: TWICE,
      square_order: GONE,
      own_powers:
        "A power needs a readable name of up to 20 characters, a sentence of up to 140, and no part twice. A room holds 12.",
      red_name: ARMY_NAME,
      white_name: ARMY_NAME,
      lead_turns: COUNT,
      draw_turns: COUNT,
    },
  },
  menu: {
    open: "Menu",
    title: (code: string) => `Room ${code}`,
    watch: "Big screen",
    print: "Print the floor kit",
    invite: "Show the join code",
    settings: "Pace and times",
    move: "Move the dashboard",
    replays: "Replays",
    game: (number: number) => `Game ${number}`,
    resetScore: "Reset the score",
    delete: "Delete the room",
  },
  move: {
    warning: "Whoever scans this code becomes a referee. Turn the projector away first.",
    show: "Show the secret code",
    qr: "QR code of the referee's link",
    advice: "Scan it with the other device. This one keeps working too.",
  },
  link: "Or copy this link",
  confirm: {
    end_game: {
      title: "End this game?",
      detail: "The result is decided as the game stands now.",
      yes: "End the game",
    },
    remove: (names: string) => ({
      title: `Remove ${names}?`,
      detail: "To play again, they have to join anew.",
      yes: "Remove",
    }),
    discard: {
      title: "Discard your changes?",
      detail: "What you entered here has not been saved.",
      yes: "Discard",
    },
    reset_score: {
      title: "Reset the score?",
      detail: "Both sides go back to no games won. The replays stay.",
      yes: "Reset the score",
    },
    delete_room: {
      title: "Delete this room?",
      detail: "Every name, game and replay in it is erased for good, and all phones are sent away.",
      yes: "Delete for good",
    },
  },
  status: {
    connected: "connected",
    away: "no signal",
    asleep: "asleep",
    ready: "ready",
    waiting: "waiting",
    hand: "hand up",
    out: "out",
    locked: "locked in",
    held: "held",
    bench: "watching",
    sits_out: "sits out",
    bot: "cone",
    dashboard: "no phone",
  },
  roster: {
    title: "Players",
    empty: "Names appear here as people join.",
    square: (square: number) => `Square ${square}`,
    watching: (count: number) => (count === 1 ? "1 spectator" : `${count} spectators`),
  },
  seat: {
    name: "Name",
    rename: "Rename",
    toSide: (side: string) => `Move to ${side}`,
    trade: "Trade squares with",
    tradeSubmit: "Trade",
    toPhone: "Hand to a new phone",
    toPhoneHint: "Shows a QR code, and signs the old phone out.",
    toDashboard: "Play from the dashboard",
    toDashboardHint: "You enter their choices here.",
    replaceWith: "Replace with",
    substitute: "Substitute",
    replaceWithBot: "Replace with a bot",
    comeOnFor: "Comes on for",
    remove: "Remove from the room",
    removeHint: "A bot takes over their piece.",
  },
  handOver: {
    title: (name: string) => `New phone for ${name}`,
    qr: (name: string) => `QR code that hands over the seat of ${name}`,
    advice: "Scan it with the new phone, or with a teammate's. It works once.",
    arrived: (name: string) => `${name} is on the new phone.`,
  },
  add: {
    open: "Add without a phone",
    title: "A player without a phone",
    advice:
      "You enter their choices here, and read out where they go. To play yourself, add your own name.",
    teammate: "A teammate can also carry them: that phone adds a second player.",
    side: "Side",
    either: "Either",
    submit: "Add the player",
  },
  removeMany: {
    open: "Remove several",
    title: "Remove players",
    all: "Everyone",
    away: "Those with no signal",
    none: "Nobody",
    submit: (count: number) => (count === 1 ? "Remove 1 player" : `Remove ${count} players`),
  },
};
