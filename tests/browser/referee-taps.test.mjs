// One tap does one thing, and one dashboard ends no pause of another's.

import assert from "node:assert/strict";
import { Table } from "./screen/table.mjs";
import {
  chooseFromMenu,
  openSheet,
  panel,
  press,
  ROUNDS_ONLY,
  seatAndStart,
  sees,
  submit,
} from "./support/dashboard.mjs";
import { fieldTest, SMALL_PHONE } from "./support/field.mjs";
import { arrange, button, tapTwice, WITH_CLOCK } from "./support/phone.mjs";

const POCKET = { ...SMALL_PHONE, ...WITH_CLOCK };

/** A link that can keep back what the server says, as a slow one does. */
function stallingLink() {
  const link = { sent: [] };
  let kept = null;
  link.prepare = (page) =>
    page.routeWebSocket(/socket$/, (socket) => {
      const server = socket.connectToServer();
      socket.onMessage((message) => {
        link.sent.push(JSON.parse(message));
        server.send(message);
      });
      server.onMessage((message) => (kept ? kept.push(message) : socket.send(message)));
      link.release = () => {
        for (const message of kept) socket.send(message);
        kept = null;
      };
    });
  link.stall = () => {
    kept = [];
  };
  return link;
}

fieldTest(
  "Undo, pressed twice before its answer comes, takes its steps back once",
  async (field) => {
    const link = stallingLink();
    const { room, referee, dashboard } = await seatAndStart(
      field,
      "hands",
      {},
      { prepare: link.prepare },
    );
    for (const square of [9, 10, 11, 12]) await arrange(referee, { Kim: square });
    await press(dashboard, "Undo");
    await referee.until((state) => state.room.pause);
    await press(dashboard, "More: Steps to take back");

    link.stall();
    await press(dashboard, "Undo 2 steps");
    await press(dashboard, "Undo 2 steps");
    link.release();
    await referee.until((state) => state.room.pause === null);
    assert.equal((await room.view()).position.squares[referee.named("Kim").piece], 10);
    assert.equal(link.sent.filter(({ type }) => type === "undo").length, 1);
  },
);

const TIMED = { ...ROUNDS_ONLY, pace: "normal", times: { orders: 100, extra_seat: 0 } };

/** Commands are answered in order, so once this one shows, all earlier ones have been. */
async function lockLobby(dashboard) {
  await chooseFromMenu(dashboard, "Show the join code");
  await dashboard.getByLabel("Lock the lobby").click();
  await sees(dashboard, "The lobby is locked");
}

fieldTest(
  "a command that another referee got in before is dropped, with no alarm",
  async (field) => {
    const link = stallingLink();
    const { referee, dashboard } = await seatAndStart(field, "orders", TIMED, {
      prepare: link.prepare,
    });
    await sees(dashboard, "Everyone picks in secret");
    link.stall();
    await referee.send("add_time", { seconds: 15 });
    await press(dashboard, "+15 s");
    link.release();
    await referee.choose(() => true, referee.named("Kim").id);

    await sees(dashboard, "1 of 8 ready");
    assert.equal(referee.state.phase.total_ms, 115_000);
    assert.equal(await dashboard.locator(".problem").count(), 0);
  },
);

fieldTest("a second tap neither adds more time nor ends the freeze", async (field) => {
  const { room, dashboard } = await seatAndStart(field, "orders", TIMED, POCKET);
  const longer = panel(dashboard, "Ask Kim").getByRole("timer", { name: /^1(0[1-9]|1\d) / });
  await tapTwice(button(dashboard, "+15 s"), () => longer.waitFor());
  await tapTwice(button(dashboard, "Freeze"), () => sees(dashboard, /^FREEZE$/));

  await lockLobby(dashboard);
  const view = await room.view();
  assert.deepEqual([view.phase.total_ms, view.room.pause], [115_000, "referee"]);
});

fieldTest("a second tap on the Ask pad gives no order for the next person", async (field) => {
  const { room, referee, dashboard } = await seatAndStart(field, "orders", ROUNDS_ONLY, POCKET);
  const stay = panel(dashboard, "Ask Kim").getByRole("button", { name: /^Stay on/ });
  await tapTwice(stay, () => sees(dashboard, "1 of 8 ready"));

  await lockLobby(dashboard);
  assert.deepEqual((await room.view()).presence.ready, [referee.named("Kim").id]);
});

fieldTest(
  "Delete, tapped twice, erases no power before the question is answered",
  async (field) => {
    const own = ["Jester", "Ninja"].map((name, index) => {
      return { id: `own_${index + 1}`, name, sentence: "", parts: [] };
    });
    const { room } = await Table.seat(field, { game: "enchanted", options: { own_powers: own } });
    const dashboard = await room.openDashboard(POCKET);
    const names = async () =>
      (await room.view()).room.settings.options.own_powers.map((p) => p.name);
    await dashboard.getByText("Own powers, and more rules").click();
    await openSheet(dashboard, "Your own powers");

    const ninja = dashboard.getByRole("group", { name: "Ninja" });
    await tapTwice(button(ninja, "Delete"), () => sees(dashboard, "Delete Ninja?"));
    assert.deepEqual(await names(), ["Jester", "Ninja"]);
    const jester = dashboard.getByRole("group", { name: "Jester" });
    await tapTwice(button(dashboard, "Delete for good"), () => jester.waitFor());
    assert.deepEqual(await names(), ["Jester"]);
  },
);

fieldTest("Cancel leaves alone the floor check that another dashboard began", async (field) => {
  const { room, referee, dashboard } = await seatAndStart(field, "hands");
  await press(dashboard, "Fix the board");
  await referee.until((state) => state.room.pause === "referee");
  await referee.send("floor_check");
  await submit(dashboard, "Cancel");

  await lockLobby(dashboard);
  assert.equal((await room.view()).room.pause, "floor_check");
});

fieldTest("a floor check leaves a frozen game frozen", async (field) => {
  const { room, dashboard } = await seatAndStart(field, "hands");
  await press(dashboard, "Freeze");
  await press(dashboard, "Floor check");
  await press(dashboard, "End the floor check");
  await sees(dashboard, /^FREEZE$/);
  assert.equal((await room.view()).room.pause, "referee");
});
