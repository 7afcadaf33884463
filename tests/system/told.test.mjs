// What the server tells the pages, so that they need not know the rules.

import assert from "node:assert/strict";
import { serverTest } from "./support.mjs";

serverTest("the server tells how many may play on a side", [], async (field) => {
  const { min_per_side, max_per_side } = await field.api("/api/server");
  assert.deepEqual([min_per_side, max_per_side], [2, { 6: 6, 8: 12, 10: 20 }]);
});

serverTest("a room tells the powers that its squares decide", [], async (field) => {
  const room = await field.createRoom({ game: "enchanted" });
  const referee = await room.referee({ options: { square_order: [null, "witch"] } });
  assert.equal(referee.state.room.powers_by_square, undefined);

  await referee.send("configure", { options: { deal: "by_square" } });
  const dealt = await referee.until(({ room }) => room.powers_by_square);
  assert.deepEqual([dealt.length, dealt[1], dealt[31]], [32, "scout", "poison"]);

  await referee.send("configure", { options: { powers_on_squares: true } });
  await referee.until(({ room }) => room.powers_by_square[1] === "witch");
});

serverTest("a room tells that its game starts from a position", [], async (field) => {
  const referee = await (await field.createRoom({ game: "classic" })).referee();
  assert.equal(referee.state.room.from_position, undefined);
  await referee.send("configure", { options: { fen: "B:W18,24:B12,16" } });
  await referee.until(({ room }) => room.from_position);
});

serverTest("a seat is told whether the open phase is put to it", [], async (field) => {
  const referee = await (await field.createRoom({ game: "classic" })).referee({ pace: "manual" });
  for (const [index, side] of ["red", "red", "white", "white"].entries()) {
    await referee.send("join", { name: `Player ${index}`, side });
  }
  const askedIn = async (kind) => {
    await referee.until(({ phase }) => phase?.kind === kind);
    return referee.state.you.map(({ asked = false }) => asked);
  };
  await referee.send("start");
  assert.deepEqual(await askedIn("walk"), [false, false, false, false]);
  await referee.send("skip");
  assert.deepEqual(await askedIn("hands"), [true, true, false, false]);
  await referee.send("give_floor", { seat: referee.state.you[1].seat });
  assert.deepEqual(await askedIn("floor"), [false, true, false, false]);
});
