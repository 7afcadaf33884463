// The sentences of the floor kit's page of rules. The room's options choose among them.

const count = (number: number, noun: string) => `${number} ${noun}${number === 1 ? "" : "s"}`;

export const english = {
  lead: "You are the piece. Your phone always shows your square and what to do.",
  turns: "Take turns",
  winning: "Winning",
  hands: "Raise a hand on your phone to move. If several are up, all but one go down.",
  mustJump: "A side that can jump must.",
  mayJump: "Nobody has to jump.",
  king: "Reach the far row and you are a king, who may also go backward.",
  games: {
    tag: {
      heading: "Tag Checkers",
      first: "First, take turns",
      move: "Step one square diagonally forward, or jump an opponent, who is then out.",
      firstTag:
        "End your move next to an opponent and you may tag them. They are It, and you get an extra move.",
      afterTag: "After the first tag, all move at once",
      atOnce: "Everyone moves at once",
      randomIt:
        "Someone in a front row starts as It. You go diagonally forward, one step or one jump.",
      orStay: "Choose in secret: step, jump or stay.",
      noStay: "Choose in secret: step or jump. You may stay only if you can do neither.",
      point: "It counts 3, 2, 1, and everyone points.",
      noSwap: "If two point at the same square, or at each other, both stay.",
      swap: "Two who point at each other trade squares. If two point at the same square, both stay.",
      blocked: "So does anyone whose way is blocked.",
      noDodge: "A jump that lands puts the jumped player out, even one who was moving away.",
      dodge: "A jump that lands puts the jumped player out, unless they moved away.",
      tag: "It may tag a neighbour to pass It on, and then gets an extra move. No tagging back.",
      fuse: (rounds: number) =>
        `It has ${count(rounds, "round")} to tag, and only one on the far row. Then It is out, and the nearest teammate is It.`,
      comeBack: (rounds: number) =>
        `Whoever is out sits out ${count(rounds, "round")}, and then comes back.`,
      lastOne: "A side that is down to one player loses.",
      itCannot: "It's side cannot win that way, be crowned or move backward. So pass the tag on!",
      limit: (rounds: number) => `The game ends after ${count(rounds, "round")} at most.`,
      notIt:
        "If it ends before a side has lost, the side that is not It wins with two players or more.",
      points:
        "If it ends before a side has lost, points decide: one each time an opponent went out, and two for not being It.",
      note: "These are this game's settings, with house rules such as staying, the fuse and coming back.",
    },
    enchanted: {
      heading: "Enchanted Checkers",
      before: "Before the game",
      deal: {
        random: "Everyone gets a power at random.",
        draft: "The sides take turns to pick powers, one for each player.",
        preset: "The referee gives everyone a power.",
        by_square: "You have the power with the number of your starting square.",
      },
      wear: "Read its card on your phone, and wear the printed one.",
      onSquares:
        "The powers lie on the squares. In each turn you have the power of the square on which you begin it.",
      placing:
        "Each side picks its squares in secret. Wait beside the board until your phone sends you on.",
      move: "Step one square diagonally forward, jump opponents, who are then out, or use your power.",
      mustCapture: "If someone on your side can capture, the side's move must capture.",
      moved: "Someone else's power may move you. Your phone says where, and why.",
      farRow:
        "The far row crowns nobody but a Latent. You go back to an empty square in your own half.",
      end: "A side with no player left, or with no move, loses. One player each is a draw.",
      quiet: (lead: number, draw: number) =>
        `After ${count(lead, "turn")} each without a capture, the side that has lost fewer players wins. With equal losses, it is a draw after ${draw}.`,
      note: "Enchanted Checkers is by Lloyd Krassner. Cards marked “House rule” are our additions.",
    },
    classic: {
      heading: "Classic checkers",
      redFirst: "Red moves first, and one player moves in each turn.",
      given: "The game starts from the referee's position, and one player moves in each turn.",
      step: "Step one square diagonally forward, onto an empty dark square.",
      jumps: "Jumps and kings",
      jump: "Jump an opponent who is diagonally ahead of you, to the empty square behind. They are out.",
      jumpOn: "If you can jump again from where you land, you must go on.",
      crownEnds: "That ends your move.",
      end: "A side with no player left, or with no move, loses.",
      draws:
        "It is a draw when the same position comes up three times, or after 40 moves each in which only kings move and nobody is jumped.",
      note: "These are the rules of English draughts, with this game's settings.",
    },
  },
  safety: {
    heading: "Play safely",
    points: [
      "Nobody leaps over, pushes or touches anybody.",
      "A jump is a walk around someone. A tag or a power is a tap on the phone.",
      "Whoever is out leaves the floor before the others walk.",
      "Look up before you walk. On FREEZE, stand still.",
    ],
  },
};
