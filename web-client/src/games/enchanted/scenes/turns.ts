/** From this many turns before a game ends for want of a capture, everyone is warned. */
export const FEW_TURNS = 4;
