// The dashboard's settings for Enchanted Checkers.

export const english = {
  deal: "Who gets which power",
  deals: {
    random: {
      label: "At random",
      hint: "The quickest start. Each side then takes its places in secret.",
    },
    draft: { label: "Draft", hint: "The sides take turns, and each player picks their own power." },
    preset: { label: "I assign them", hint: "You give each player a power, and can save the set." },
    by_square: {
      label: "By square",
      hint: "Each player gets the power with their starting square's number.",
    },
    on_squares: {
      label: "On the squares",
      hint: "Each square has a power, for whoever begins a turn on it.",
    },
  },
  theme: "Armies",
  ownNames: "My own names",
  armyName: (side: string) => `Name for ${side}`,
  more: "Own powers and the ending",
  pool: {
    title: "Choose the powers",
    count: (chosen: number, all: number) => `${chosen} of ${all} in play`,
    all: "All",
    simple: "Simple ones",
    none: "None",
    tooFew: (needed: number) => `Tick at least ${needed}: no two teammates share a power.`,
    submit: (count: number) => (count === 1 ? "Play with 1 power" : `Play with ${count} powers`),
  },
  assign: {
    title: "Assign the powers",
    count: (count: number) => `${count} assigned. The others get one at random.`,
    random: "At random",
    spare: (place: number) => `Player ${place}`,
    submit: "Use these powers",
  },
  sets: {
    title: "Saved sets",
    hint: "Sets stay in this browser, for any room.",
    notKept: "This browser stores nothing, so sets last only as long as this tab.",
    name: "Name of this set",
    save: "Save",
    use: (name: string) => `Use ${name}`,
    forget: (name: string) => `Delete ${name}`,
    confirmForget: (name: string) => ({
      title: `Delete the set ${name}?`,
      detail: "This browser forgets it for good.",
      yes: "Delete for good",
    }),
    confirmReplace: (name: string) => ({
      title: `Replace the set ${name}?`,
      detail: "The set that has this name now is lost.",
      yes: "Replace",
    }),
    noRoom:
      "This set brings own powers, and the room has no place for them. Delete some of the room's first.",
  },
  squares: {
    title: "Order the powers",
    usual: "Each square has the power of its number.",
    own: "In your own order.",
    shuffle: "Shuffle",
    reset: "By number",
    submit: "Use this order",
  },
  own: {
    title: "Your own powers",
    count: (count: number, most: number) => `${count} of ${most} made`,
    intro: "Mix up to three powers under a new name, or write a card that you carry out yourself.",
    add: "Make a power",
    edit: "Change",
    remove: "Delete",
    name: "Name",
    nameTaken: "Another power has that name. Choose a different one.",
    confirmRemove: (name: string) => ({
      title: `Delete ${name}?`,
      detail: "Its card is erased, and whoever was assigned it gets a power at random.",
      yes: "Delete for good",
    }),
    sentence: "What it does, in one sentence",
    part: (place: number) => `Part ${place}`,
    noPart: "None",
    mixed:
      "The player acts with one of its parts in each turn. Those that are always on all apply.",
    cardOnly:
      "With no parts it is only a card. When it is used, you carry it out with “Fix the board”.",
    submit: "Save the power",
  },
};
