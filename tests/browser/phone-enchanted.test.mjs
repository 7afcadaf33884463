import assert from "node:assert/strict";
import { fieldTest, PHONE } from "./support/field.mjs";
import {
  button,
  gather,
  inspectPhone,
  joinByPhone,
  seeHeading,
  seeInstruction,
  seeSquare,
  seeText,
  tap,
} from "./support/phone.mjs";
import {
  act,
  giveFloor,
  litSquares,
  openTurn,
  play,
  SLOW_HANDS,
  setPosition,
  tapPawn,
  tapSquares,
} from "./support/turns.mjs";

const WIZARD = "Send a friend next to you to any empty square ahead of them, short of the far row.";

/** Whichever side the coin favours, the scripted players pick until it is the phone's turn. */
async function draftUntilAsked({ referee, others }, picks) {
  for (;;) {
    const { kind, asked } = await referee.skipTo("choose", "placing");
    const name = referee.state.seats.find(({ piece }) => piece === asked?.[0])?.name;
    if (kind === "placing" || !(name in others)) {
      return;
    }
    await others[name].choose(({ power }) => power === picks[name]);
  }
}

fieldTest("the lobby shows every card, and a Scout's two steps for practice", async (field) => {
  const { page } = await gather(field, { settings: { game: "enchanted" } });
  await seeText(page, "Wait beside the board");
  await page.getByRole("banner").getByText("Off board").waitFor();
  await inspectPhone(page, "enchanted-lobby");
  await tap(page, "See the powers");
  await tap(page, "Previous page");
  await seeText(page, "3 of 3");
  await tap(page, "Witch");
  await seeText(page, "Send a friend ahead like a Wizard, and take your captor out like Poison.");
  await inspectPhone(page, "enchanted-mixed-card");
  await page.getByRole("banner").getByRole("button", { name: "Close" }).tap();

  await tap(page, "Practice round");
  await tap(page, "Raise my hand");
  await tap(page, "Step to 15, forward-left");
  await tap(page, "Next");
  await tapSquares(page, 14, 18);
  await inspectPhone(page, "enchanted-practice");
  await tap(page, "Confirm");
  await seeInstruction(page, "Your Scout takes you to 18, by way of 14");
});

fieldTest("a game from the draft and the secret set-up to its end", async (field) => {
  const options = { deal: "draft", theme: "trolls_fairies" };
  const settings = { game: "enchanted", options, times: SLOW_HANDS };
  const game = await gather(field, { settings });
  const { page, referee, others } = game;
  const picks = { Sam: "scout", Ana: "rook", Lee: "bishop", Max: "retreat", Zoe: "latent" };
  await referee.send("start");
  await page.getByRole("region", { name: "Coin flip" }).getByText("First pick").waitFor();
  await draftUntilAsked(game, picks);
  await seeHeading(page, "Pick your power");
  await inspectPhone(page, "enchanted-draft");
  await tap(page, "Wizard");
  await seeText(page, WIZARD);
  await inspectPhone(page, "enchanted-draft-card");
  await tap(page, "Take it");
  await button(page, "Your power: Wizard").waitFor();
  await inspectPhone(page, "enchanted-drafted");
  await draftUntilAsked(game, picks);

  await seeHeading(page, "You start on 1");
  await inspectPhone(page, "enchanted-placing");
  await tapPawn(page, 3);
  await seeHeading(page, "Ana, on 3");
  await tap(page, "Trade places");
  await seeHeading(page, "You start on 3");
  await others.Sam.send("ready", { seat: others.Sam.seat });
  await tapPawn(page, 2);
  await page
    .getByRole("dialog")
    .getByRole("button", { name: "Locked in", disabled: true })
    .waitFor();
  await tap(page, "Close");
  await tap(page, "Lock in");
  await seeText(page, "Waiting for the others");
  await inspectPhone(page, "enchanted-locked");
  await others.Lee.send("ping");
  assert.deepEqual(others.Lee.state.position.squares, [0, 0, 0, 0, 0, 0]);
  for (const name of ["Ana", "Lee", "Max", "Zoe"]) {
    await others[name].send("ready", { seat: others[name].seat });
  }
  await seeInstruction(page, "Start on 3");
  const first = { red: "Trolls", white: "Fairies" }[others.Zoe.state.position.turn];
  await page.getByRole("region", { name: "Coin flip" }).getByText(`First move: ${first}`).waitFor();
  await inspectPhone(page, "enchanted-start");

  await setPosition(referee, { Kim: 10, Sam: 14, Lee: 21, Max: 31, Zoe: 0 });
  await referee.skipTo("hands");
  await tap(page, "Raise my hand");
  await button(page, "Lower my hand").waitFor();
  await inspectPhone(page, "enchanted-hands");
  await referee.skipTo("floor");
  await seeText(page, "Tap where you go or the friend to send");
  await inspectPhone(page, "enchanted-floor");
  await tapSquares(page, 14);
  await seeText(page, "Tap where Sam goes");
  await inspectPhone(page, "enchanted-send");
  await act(page, 20);
  await referee.until(() => referee.named("Sam").square === 20);

  await setPosition(referee, { Lee: 15, Max: 23 });
  await giveFloor(referee, "Kim");
  await tapSquares(page, 19, 26);
  await seeText(page, "You go to 26. Lee and Max are out.");
  await inspectPhone(page, "enchanted-jump-preview");
  await tap(page, "Confirm");
  await seeHeading(page, "Victory for Trolls!");
  await inspectPhone(page, "enchanted-won");
});

fieldTest("an action of several parts can be taken back until it is confirmed", async (field) => {
  const { page, referee } = await openTurn(field, {
    red: ["juxtapose", "scout", "rook"],
    white: ["bomb", "wizard", "siren"],
    squares: { Kim: 10, Sam: 1, Ana: 4, Lee: 22, Max: 26, Zoe: 32 },
    device: PHONE,
  });
  await giveFloor(referee, "Kim");
  await seeHeading(page, "Your move");
  assert.deepEqual(await litSquares(page), [14, 15]);
  await tapPawn(page, 26);
  await seeHeading(page, "Max, on 26");
  await seeText(page, WIZARD);
  await inspectPhone(page, "enchanted-pawn-card");
  await tap(page, "Close");

  await tapSquares(page, 14);
  await seeText(page, "Done? Or tap the two to switch");
  await inspectPhone(page, "enchanted-optional");
  await tap(page, "Back");
  await tapSquares(page, 15, 26);
  assert.deepEqual(await litSquares(page), [22]);
  assert.ok(await button(page, "Confirm").isDisabled());
  await tapSquares(page, 22);
  await seeText(page, "You go to 15. Lee goes to 26. Max goes to 22.");
  await inspectPhone(page, "enchanted-preview");

  const squares = () => ["Kim", "Lee", "Max"].map((name) => referee.named(name).square);
  await referee.send("ping");
  assert.deepEqual(squares(), [10, 22, 26]);
  await tap(page, "Confirm");
  await seeSquare(page, 15);
  await referee.send("ping");
  assert.deepEqual(squares(), [15, 26, 22]);
});

fieldTest("whoever is moved, held, bound or brought back is told why", async (field) => {
  const game = await openTurn(field, {
    red: ["scout", "wizard", "reincarnate"],
    white: ["hold", "slayer", "rook"],
    squares: { Kim: 10, Sam: 6, Ana: 4, Lee: 32, Max: 29, Zoe: 31 },
  });
  const { page, referee, others } = game;
  await play(game, "Sam", 10, 28);
  await seeInstruction(page, "Sam's Wizard sends you to 28, forward-left");
  await inspectPhone(page, "enchanted-sent");
  await play(game, "Max", 25);
  await referee.skipTo("hands");
  await seeText(page, "Held by Lee: you cannot act this turn.");
  await inspectPhone(page, "enchanted-held");

  await setPosition(referee, { Kim: 21, Zoe: 10 });
  await referee.skipTo("hands");
  await page.getByText("You must capture.").first().waitFor();
  await inspectPhone(page, "enchanted-must-capture");
  await setPosition(referee, { Kim: 17 });
  await referee.skipTo("floor");
  await seeText(page, "Your side must capture, and Sam can.");

  await setPosition(referee, { Kim: 21, Zoe: 31 }, "white");
  await play(game, "Max", 21);
  await seeInstruction(page, "Max's Slayer got you: step off the board");
  await giveFloor(referee, "Ana");
  await seeText(page, "You are out.");
  await inspectPhone(page, "enchanted-out");
  await others.Ana.choose(({ power }) => power === "reincarnate");
  await seeInstruction(page, "You are back in: go to 8, thanks to Ana's Reincarnate");
  await inspectPhone(page, "enchanted-back-in");
});

fieldTest("a pawn is placed back from the far row, and gives up its place", async (field) => {
  const { page, referee } = await openTurn(field, {
    red: ["reincarnate", "scout", "rook"],
    white: ["bomb", "wizard", "siren"],
    squares: { Kim: 28, Sam: 1, Ana: 0, Lee: 21, Max: 29, Zoe: 30 },
  });
  await giveFloor(referee, "Kim");
  await act(page, 32);
  await seeSquare(page, 32);
  await referee.skipTo("choose");
  await seeHeading(page, "Far row! Back to your half");
  assert.deepEqual(await litSquares(page), [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]);
  await inspectPhone(page, "enchanted-place-back");
  await act(page, 4);
  await seeInstruction(page, "Far row! Walk back to 4");

  await setPosition(referee, {});
  await giveFloor(referee, "Kim");
  await tapSquares(page, 8);
  await button(page, "Just move").waitFor();
  await inspectPhone(page, "enchanted-variants");
  await tap(page, "Bring back Ana");
  await seeText(page, "You are out. Ana is back on 8.");
  await tap(page, "Confirm");
  await seeInstruction(page, "You gave your place to Ana: step off the board");
});

fieldTest("the large board, long names and the referee's own power fit", async (field) => {
  const names = ["Kim", "Sam", "Ana", "Lee", "Max", "Zoe"].map((name) => name.padEnd(16, "w"));
  const [kim, sam, ana, lee, max, zoe] = names;
  const sentence = "<img src=x>".padEnd(140, " ¡pum!");
  const own = { id: "own_1", name: "<b>Sapper</b>", sentence };
  const { page, referee } = await openTurn(field, {
    names,
    size: 10,
    device: { locale: "es-MX" },
    options: { own_powers: [{ ...own, parts: ["bomb", "general", "phalanx"] }] },
    red: ["own_1", "scout", "rook"],
    white: ["bomb", "wizard", "siren"],
    squares: { [kim]: 18, [sam]: 22, [ana]: 23, [lee]: 48, [max]: 49, [zoe]: 50 },
  });
  await tap(page, "Tu poder: <b>Sapper</b>");
  await seeText(page, sentence);
  await inspectPhone(page, "enchanted-own-card");

  await giveFloor(referee, kim);
  await tapSquares(page, 23, 29, 22, 27);
  await inspectPhone(page, "enchanted-large");
  await tap(page, "Confirmar");
  await referee.until(() => referee.named(sam).square === 27 && referee.named(ana).square === 29);
  await referee.skipTo("hands");
  await seeText(page, "Mueven: Blancas");
  await inspectPhone(page, "enchanted-large-watching");
});

fieldTest("two who share a phone each see their power, trade and lock in", async (field) => {
  const room = await field.createRoom({ game: "enchanted" });
  const options = { deal: "preset", red_powers: ["witch", "bomb"] };
  const referee = await room.referee({ pace: "manual", options });
  const page = await joinByPhone(room, "Kim");
  await tap(page, "Add a teammate");
  await page.getByRole("textbox").fill("Sam");
  await tap(page, "Add");
  await button(page, "Sam").waitFor();
  await room.player("Lee", "white");
  await room.player("Max", "white");
  await referee.send("start");

  await button(page, "Your power: Witch").waitFor();
  await inspectPhone(page, "enchanted-shared");
  await tapPawn(page, 2);
  await inspectPhone(page, "enchanted-shared-card");
  await tap(page, "Trade places");
  await seeHeading(page, "You start on 2");
  await tap(page, "Lock in");
  await button(page, "Your power: Bomb").waitFor();
  await seeHeading(page, "You start on 1");
  await tap(page, "Lock in");
  await seeText(page, "Waiting for the others");
  await referee.skipTo("walk");
  await page
    .getByRole("region", { name: "Kim" })
    .getByRole("img", { name: "Start on 2" })
    .waitFor();
  await page
    .getByRole("region", { name: "Sam" })
    .getByRole("img", { name: "Start on 1" })
    .waitFor();
});

fieldTest("with powers on the squares, a step changes the card", async (field) => {
  const options = { deal: "by_square", powers_on_squares: true };
  const { page, referee } = await gather(field, { settings: { game: "enchanted", options } });
  await referee.send("start");
  await seeInstruction(page, "Start on 1");
  await button(page, "Your power: Latent").waitFor();
  await setPosition(referee, {});
  await giveFloor(referee, "Kim");
  await tapSquares(page, 6);
  await inspectPhone(page, "enchanted-squares");
  await tap(page, "Confirm");
  await button(page, "Your power: Teleport").waitFor();
});

fieldTest("the header's buttons close one's own card, and open nothing else", async (field) => {
  const { page, referee } = await openTurn(field, { red: ["wizard"], white: [], squares: {} });
  await giveFloor(referee, "Kim");
  await seeHeading(page, "Your move");
  const header = page.getByRole("banner");
  const card = page.getByRole("dialog", { name: "Your power" });

  for (const closer of ["Close", "Your power: Wizard"]) {
    await tap(header, "Your power: Wizard");
    await card.waitFor();
    await inspectPhone(page, "enchanted-own-card");
    await tap(header, closer);
    await button(header, "Menu").waitFor();
    assert.equal(await card.count(), 0);
  }
});
