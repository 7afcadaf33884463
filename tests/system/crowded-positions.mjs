// Seeded positions of Enchanted Checkers in which the pawns stand close enough to use their powers.

/** A linear congruential generator. Each call takes one item out of a list. */
function drawing(seed) {
  let state = seed;
  return (items) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return items.splice(Math.floor((state / 2 ** 32) * items.length), 1)[0];
  };
}

function crowdedPosition(draw, turn, power, others) {
  // Both home rows stay empty, so that nobody begins on a far row.
  const free = Array.from({ length: 24 }, (_, index) => index + 5);
  const position = { red: {}, white: {}, kings: [], captured: {}, turn };
  for (const side of ["red", "white"]) {
    const pool = others.filter((other) => other !== power);
    const pawns = draw([2, 4, 6]);
    for (let pawn = 0; pawn < pawns; pawn++) {
      const square = draw(free);
      position[side][square] = side === turn && pawn === 0 ? power : draw(pool);
      if (draw([true, false, false, false, false, false])) {
        position.kings.push(square);
      }
    }
    position.captured[side] = [draw(pool), draw(pool)];
  }
  return position;
}

/** Requests for `adjudicate`, the sides alternating. The side to move has a pawn with `power`. */
export function crowdedPositions({ seed, count, power, others }) {
  const draw = drawing(seed);
  return Array.from({ length: count }, (_, index) => ({
    game: "enchanted",
    position: crowdedPosition(draw, index % 2 === 0 ? "red" : "white", power, others),
  }));
}

/** A king on 13 has 200 ways through these, with a square to land on behind each. */
const SPACED_OUT = [7, 8, 9, 10, 17, 18, 19, 20, 27, 28, 29, 30, 37, 38, 39, 40];

/** None of these keeps a king from jumping. */
const HARMLESS = `latent scout charge phase lateral teleport retreat bomb forwarding rear_guard
  wizard push general rook bishop slider siren`.split(/\s+/);

/** One way to jump all sixteen, and then to move on to 1. */
export const LONGEST_WAY = [2, 11, 22, 31, 42, 33, 44, 35, 24, 33, 22, 13, 24, 15, 4, 13, 1];

/**
 * Starts a game on 10 x 10 in which Red's first player, on its turn, is a crowned Energize with
 * thousands of ways to go. Bots are the other pawns.
 */
export async function startCrowdedTurn(referee) {
  const options = { deal: "preset", red_powers: ["energize"], pool: HARMLESS };
  await referee.send("configure", { game: "enchanted", pace: "manual", size: 10, options });
  const white = [...SPACED_OUT, 50];
  await referee.send("set_bots", { per_side: white.length });
  await referee.send("start");
  await referee.skipTo("hands", "floor");
  const { seats, position } = referee.state;
  const pieces = seats.map(({ piece, side }) => {
    const king = position.powers[piece] === "energize";
    return { piece, king, square: side === "white" ? white.pop() : king ? 13 : 0 };
  });
  await referee.send("correct", { pieces, turn: "red" });
  await referee.skipTo("floor");
}
