import { english as common } from "./common";

const { list } = common;

export const english = {
  title: (code: string) => `Watch ${code} · Living Board`,
  cannotWatch: "Nothing to watch",
  lobby: {
    scan: "Scan to play",
    locked: "The lobby is closed",
    lockedHelp: "Ask the referee if you want to join.",
    orType: (address: string) => `with your Camera app, or open ${address} and type`,
    qr: (url: string) => `QR code for ${url}`,
    onlyLocal: "Phones cannot reach this address. Connect this computer to the Wi-Fi, then reload.",
    players: "players",
    versus: "vs",
    reserves: (names: string) => `Waiting for a place: ${names}`,
  },
  call: {
    walk: "Time to walk",
    walkHelp: "Whoever is out leaves first.",
    ready: "Phones out!",
    readyHelp: "Tap Ready. From now on, everyone moves at once.",
    hands: (side: string) => `${side}: who moves?`,
    noHands: "Raise a hand on your phone.",
    oneHand: (name: string) => `${name} has a hand up.`,
    manyHands: (hands: number) => `${hands} hands are up. All but one must go down.`,
    floor: (name: string) => `${name} moves`,
    tag: (name: string) => `Will ${name} tag?`,
    extra: (name: string) => `Extra move for ${name}`,
    pick: (name: string) => `${name} picks a power`,
    place_back: (name: string) => `Back from the far row: ${name} picks a square`,
    placing: "Secret set-up",
    placingHelp: "Pick your square, then lock in.",
    lockedIn: (locked: number, all: number) => `${locked} of ${all} locked in`,
    mustCapture: "This move must capture.",
    orders: "Choose in secret",
    point: "POINT!",
    count: (ready: number, all: number) => `${ready} of ${all} ready`,
    waitingFor: (names: string[]) => `Waiting for ${list(names)}`,
    over: "Game over",
    floorCheck: "Floor check",
    pause: {
      referee: "Stay on your square.",
      floor_check: "Stand on the square that your phone shows, and confirm.",
      idle: "Nobody answered. Tap Ready on your phone to play on.",
      restart: "The server restarted. Tap Ready on your phone to play on.",
    },
  },
  routine: (moved: number, stayed: number) =>
    [
      moved > 0 && (moved === 1 ? "1 player walks." : `${moved} players walk.`),
      stayed > 0 && (stayed === 1 ? "1 player stays." : `${stayed} players stay.`),
    ]
      .filter(Boolean)
      .join(" "),
  andMore: (names: string[], more: number) => `${names.join(", ")} and ${more} more`,
  walks: {
    label: "Still to walk",
    to: (square: number) => `to ${square}`,
    off: "steps off",
    many: (walks: number) => `${walks} still to walk.`,
  },
  follow: {
    label: "Follow a player",
    nobody: "Follow a player…",
    stop: "Everyone",
    square: "Square",
    out: "Out",
    returning: "Comes back",
    waiting: "Waiting for a place",
  },
  tools: {
    label: "Screen",
    voice: "Voice",
    voiceOn: "The announcer is on.",
    voiceHelp: "No sound? Turn up the volume, and switch off silent mode.",
    fullScreen: "Full screen",
    replays: "Replays",
    join: "Join",
  },
  result: {
    lastStep: "How it ended",
    mostTags: "Most tags",
    mostJumps: "Most jumps",
    mostCaptures: "Most captures",
    rematch: (ready: number) => (ready === 1 ? "1 wants a rematch" : `${ready} want a rematch`),
  },
};
