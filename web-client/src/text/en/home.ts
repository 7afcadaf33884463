export const english = {
  tagline: "Checkers where you are the pieces.",
  pitch: "One floor, one phone each, 4 to 40 people. No app, no account.",
  join: {
    title: "Join a game",
    code: "Room code",
    submit: "Join",
    incomplete: "A code has five letters. Look for it on the referee's screen.",
    wrongAddress: "There is nothing at this address. Check the link, or type the room's code.",
  },
  host: {
    title: "Be the referee",
    help: "Open a room, and everyone else scans your QR code. Bots fill any empty places.",
    game: "Game",
    key: "Host key",
    submit: "Host a game",
  },
  games: {
    tag: { name: "Tag Checkers", gist: "After the first tag, everyone moves at once." },
    enchanted: { name: "Enchanted Checkers", gist: "Every player has a power of their own." },
    classic: { name: "Classic checkers", gist: "The game you know, by show of hands." },
  },
  rooms: {
    title: "Your rooms",
    status: { lobby: "In the lobby", playing: "Playing", over: "Game over" },
    referee: "Referee",
    play: "Play",
    refereeIn: (code: string) => `Referee in room ${code}`,
    playIn: (code: string) => `Play in room ${code}`,
  },
  how: {
    title: (game: string) => `How ${game} works`,
    stand: {
      title: "Be a piece",
      body: "Stand on your square. Raise a hand to move, as in checkers.",
    },
    tag: {
      title: "Tag someone",
      body: "End up next to an opponent and tag them. They are It, and their fuse is lit.",
    },
    point: {
      title: "Everyone points",
      body: "Now all move at once. Same square? You bounce. Jump opponents until one is left.",
    },
    power: {
      title: "Get a power",
      body: "Wizard, Bomb, Siren or one of 33 more. Your phone shows your card.",
    },
    cast: {
      title: "Use it",
      body: "Tap the lit squares. Everyone whom you move is told where to go, and why.",
    },
    jump: {
      title: "Jump opponents",
      body: "Walk around them, and they are out. A side that can jump must jump.",
    },
    crown: {
      title: "Win a crown",
      body: "Reach the far row, and you move both ways. A side that cannot move loses.",
    },
  },
  floorKit: "Print the floor kit",
  replay: "Open a replay",
};
