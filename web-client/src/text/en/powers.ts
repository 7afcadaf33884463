import { english as common } from "./common";

const card = (name: string, sentence: string) => ({ name, sentence });

export const english = {
  cards: {
    activation: card("Activation", "Step, then you may have a friend next to you step too."),
    bishop: card("Bishop", "Slide diagonally forward, as far as the way is clear."),
    bomb: card("Bomb", "Go out, and take exactly two neighbours of either side with you."),
    charge: card("Charge", "Step, then jump from there if you like."),
    deception: card("Deception", "Step, then you may switch places with anyone next to you."),
    doppelganger: card(
      "Doppelganger",
      "Act with the power of anyone next to you, unless it is always on.",
    ),
    energize: card("Energize", "After jumping, you may go to any empty square but the far row."),
    ethereal: card("Ethereal", "Drift forward through a line of pawns, to the first empty square."),
    fellowship: card("Fellowship", "Step, then you may switch places with any friend."),
    forwarding: card("Forwarding", "Go to any empty square of the next row."),
    general: card("General", "Stay, and have two or more friends next to you each take a step."),
    hold: card("Hold", "Enemies next to you cannot act, and their side cannot move them."),
    juxtapose: card(
      "Juxtapose",
      "Step, then you may switch any two others who are next to each other.",
    ),
    latent: card("Latent", "Reach the far row and you become a king, who also moves backward."),
    lateral: card("Lateral", "Shift to any empty square of your row, then step or jump."),
    mega_jump: card("Mega Jump", "You also jump two enemies in a line, and capture both."),
    orthogonal: card(
      "Orthogonal",
      "Jump four squares in any of eight directions, over a lone enemy halfway.",
    ),
    paladin: card("Paladin", "Step and jump like a Charge, and be safe from jumps like a Phalanx."),
    phalanx: card("Phalanx", "Nobody can jump you while a friend is next to you."),
    phase: card("Phase", "Make two forward leaps like a chess knight, over anything."),
    poison: card("Poison", "Whoever jumps or slays you is out too."),
    push: card("Push", "Step onto an enemy's square, and their whole line moves back by one."),
    ranger: card("Ranger", "Step twice like a Scout, or jump backward like a Rear Guard."),
    rear_guard: card("Rear Guard", "You also jump backward."),
    reincarnate: card("Reincarnate", "Step, then you may give your place to a captured friend."),
    retreat: card("Retreat", "When an enemy is next to you, you may step backward."),
    rook: card("Rook", "Slide straight ahead, as far as the way is clear."),
    scout: card("Scout", "Step, then step again if you like."),
    seize_ground: card("Seize Ground", "After jumping, you may take a step."),
    shooter: card("Shooter", "After jumping, you return to where you began."),
    siren: card("Siren", "Stay, and draw an enemy one square closer along a clear diagonal."),
    slayer: card("Slayer", "You never jump: capture an enemy by stepping onto their square."),
    slider: card("Slider", "Step, then you may switch places with anyone in your new row."),
    teleport: card("Teleport", "Go to any empty square ahead of you, short of the far row."),
    witch: card(
      "Witch",
      "Send a friend ahead like a Wizard, and take your captor out like Poison.",
    ),
    wizard: card(
      "Wizard",
      "Send a friend next to you to any empty square ahead of them, short of the far row.",
    ),
  },
  unknown: "Unknown power",
  madeOf: (names: string[]) => `Has the powers of ${common.list(names)}.`,
  cardOnly: "The referee carries this power out.",
  house: "House rule",
  own: "Referee's own",
};
