import assert from "node:assert/strict";
import { fieldTest } from "./support/field.mjs";
import {
  arrange,
  button,
  gather,
  inspectPhone,
  openRound,
  order,
  pointAt,
  seeHeading,
  seeInstruction,
  seeSquare,
  seeText,
  tap,
} from "./support/phone.mjs";

/** The countdown and POINT run on real time at any pace, so POINT may be over already. */
async function endPointing(referee) {
  await referee.untilPhase("point", "walk");
  await referee.attempt("skip", { phase: "point" });
}

fieldTest("stage one: a hand, a move, a tag and an extra move", async (field) => {
  const { page, referee, others } = await gather(field);
  await referee.send("start");
  await seeInstruction(page, "Start on 1");
  await arrange(referee, { Kim: 10, Lee: 19 });
  await referee.skipTo("hands");
  await seeText(page, "Several hands up? All but one must go down.");
  await inspectPhone(page, "hands");

  const { seat } = others.Sam;
  await others.Sam.send("hand", { seat, prompt: referee.state.phase.prompt, up: true });
  await tap(page, "Raise my hand");
  await seeText(page, "Hands up: Sam and Kim");
  await inspectPhone(page, "hand-up");
  await tap(page, "Lower my hand");
  await button(page, "Raise my hand").waitFor();

  await referee.send("give_floor", { seat: referee.named("Kim").id });
  await tap(page, "Let a teammate move");
  await referee.untilPhase("hands");
  await referee.send("give_floor", { seat });
  await seeText(page, "Sam is choosing");
  await inspectPhone(page, "watching");

  await referee.send("give_floor", { seat: referee.named("Kim").id });
  await seeHeading(page, "Your move");
  await inspectPhone(page, "move");
  await tap(page, "Step to 15, forward-left");
  await seeInstruction(page, "Go to 15, forward-left");
  await seeSquare(page, 15);
  await inspectPhone(page, "go");

  await referee.skipTo("choose");
  await button(page, "No tag").waitFor();
  await inspectPhone(page, "tag");
  await tap(page, "Tag Lee on 19, forward-left");
  await seeText(page, "Lee is It");
  await referee.skipTo("choose");
  await seeHeading(page, "Extra move!");
  await inspectPhone(page, "extra");
  await tap(page, "Stay on 15");

  await referee.until(
    ({ position }) => position.round === 1 && referee.state.phase.kind !== "choose",
  );
  await referee.skipTo("ready");
  await inspectPhone(page, "ready");
  await tap(page, "I'm ready");
  await seeHeading(page, "Waiting for the others");
});

fieldTest("a multiple jump is a series of taps, with a way back", async (field) => {
  const { page, referee } = await gather(field);
  await referee.send("start");
  await arrange(referee, { Kim: 10, Lee: 15, Max: 23, Zoe: 24 });
  await referee.skipTo("floor");
  await tap(page, "Jump Lee to 19, forward-left");
  await seeHeading(page, "Keep jumping!");
  await button(page, "Jump Zoe to 28, forward-left").waitFor();
  await inspectPhone(page, "multi-jump");

  await tap(page, "Back");
  await tap(page, "Jump Lee to 19, forward-left");
  assert.equal(referee.named("Kim").square, 10);
  await tap(page, "Jump Max to 26, forward-right");
  await seeHeading(page, "Red wins!");
  await referee.until(() => referee.named("Kim").square === 26);
  await seeInstruction(page, "Walk around Lee and Max to 26, by way of 19");
  await inspectPhone(page, "last-walk");
  await tap(page, "I'm there");
  await seeText(page, "You win!");
  assert.deepEqual((await page.getByRole("definition").allTextContents()).slice(0, 2), ["0", "2"]);
  await inspectPhone(page, "won");
});

fieldTest("an order is hidden until a peek, can be changed, and shows at POINT", async (field) => {
  const { page, referee, others } = await openRound(field);
  await seeText(page, "Two who pick the same square both stay put.");
  await page.getByRole("img", { name: "Fuse: 5 rounds left" }).waitFor();
  await inspectPhone(page, "orders");

  await order(page, "Step to 14, forward-right");
  const afterRight = await page.locator("#page").innerHTML();
  await inspectPhone(page, "order-in");
  await tap(page, "Peek");
  await seeText(page, "forward-right");
  await inspectPhone(page, "peek", { fleeting: true });
  await tap(page, "Change");
  await order(page, "Step to 15, forward-left");
  assert.equal(await page.locator("#page").innerHTML(), afterRight);

  await pointAt(others.Sam, 15);
  await referee.skipTo("countdown");
  await referee.skipTo("point");
  await seeHeading(page, "POINT!");
  await page.locator("[data-direction=forward_left]").waitFor();
  await inspectPhone(page, "point", { fleeting: true });
  await endPointing(referee);
  await seeInstruction(page, "Stay on 10: you and Sam both pointed at 15");
  await inspectPhone(page, "bounced");

  await referee.skipTo("orders");
  await page.getByRole("img", { name: "Fuse: 4 rounds left" }).waitFor();
  await seeText(page, "Last: Stay on 10: you and Sam both pointed at 15");
});

fieldTest("a king's pad sets jumps apart from steps, and still fits", async (field) => {
  const squares = { Kim: { square: 18, king: true }, Sam: 2, Lee: 23, Max: 14 };
  const { page, referee } = await openRound(field, { squares });
  const top = async (name) => (await button(page, name).boundingBox()).y;
  const tops = [
    await top("Jump Lee to 27, forward-left"),
    await top("Step to 23, forward-left. Lee, White"),
    await top("Stay on 18"),
    await top("Step to 14, back-right. Max, White"),
    await top("Jump Max to 9, back-right"),
  ];
  assert.ok(
    tops.every((y, index) => index === 0 || y > tops[index - 1]),
    `${tops}`,
  );
  await inspectPhone(page, "king");

  await order(page, "Jump Lee to 27, forward-left");
  await referee.skipTo("walk");
  await seeInstruction(page, "Walk around Lee to 27");
  await seeText(page, "Let Lee step off first.");
  await inspectPhone(page, "jump");
});

fieldTest("whoever is jumped steps off, and keeps watching", async (field) => {
  const { page, referee, others } = await openRound(field, { squares: { Lee: 14 } });
  await pointAt(others.Lee, 7);
  await referee.skipTo("walk");
  await seeInstruction(page, "Lee jumped you: step off the board");
  await seeText(page, "Off board");
  await inspectPhone(page, "out");

  await referee.skipTo("orders");
  await seeHeading(page, "You are out");
  await pointAt(others.Sam, 16);
  await inspectPhone(page, "out-watching");
  await referee.skipTo("walk");
  await page.locator('.piece[data-square="16"]').waitFor();
});

function recordCues() {
  window.cues = { spoken: [], beeps: 0, buzzes: 0 };
  speechSynthesis.speak = ({ text }) => text && window.cues.spoken.push(text);
  navigator.vibrate = () => {
    window.cues.buzzes += 1;
  };
  OscillatorNode.prototype.start = new Proxy(OscillatorNode.prototype.start, {
    apply(start, tone, times) {
      window.cues.beeps += 1;
      return start.apply(tone, times);
    },
  });
}

fieldTest("It starts the count, and a round can be played by ear", async (field) => {
  const device = { prepare: (page) => page.addInitScript(recordCues) };
  const { page, referee, others } = await openRound(field, { it: "Kim", device });
  const cues = () => page.evaluate(() => window.cues);
  await seeText(page, "You are It: tag someone within 5 rounds.");
  assert.deepEqual((await cues()).spoken, []);
  await inspectPhone(page, "it");

  await tap(page, "Menu");
  await seeText(page, "Last: The referee moves you to 10, forward-left");
  await inspectPhone(page, "menu-in-game");
  await page.getByRole("switch", { name: "Speak instructions" }).tap();
  await page.getByRole("switch", { name: "Vibrate" }).tap();
  await tap(page, "Close");
  const { buzzes } = await cues();
  assert.ok(buzzes > 0);

  await order(page);
  for (const player of Object.values(others)) {
    await player.choose(({ kind }) => kind === "stay");
  }
  await tap(page, "Start the 3, 2, 1");
  await seeHeading(page, "Count out loud!");
  await inspectPhone(page, "countdown", { fleeting: true });
  await endPointing(referee);
  await seeInstruction(page, "Go to 15, forward-left");

  const heard = await cues();
  assert.deepEqual(heard.spoken.slice(0, 3), ["Speak instructions", "Your order is in", "3"]);
  assert.deepEqual(heard.spoken.slice(-2), ["POINT! forward-left, 15", "Go to 15, forward-left"]);
  assert.equal(heard.beeps, heard.spoken.length - 3);
  assert.equal(heard.buzzes, buzzes);
});

fieldTest("one phone carries a second seat, and asks for each in turn", async (field) => {
  const { page, referee } = await gather(field);
  await tap(page, "Add a teammate");
  await page.getByLabel("Their name").fill("Bo");
  await inspectPhone(page, "add-teammate");
  await tap(page, "Add");
  await button(page, "Bo 4").waitFor();
  await inspectPhone(page, "lobby-two-seats");
  await referee.send("start");
  await arrange(referee, { Kim: 10, Bo: 12 }, "Zoe");
  await referee.skipTo("orders");

  await tap(page, "Step to 15, forward-left");
  await seeHeading(page, "Bo");
  await page.reload();
  await seeHeading(page, "Bo");
  await inspectPhone(page, "two-seats-orders");
  await order(page, "Step to 16, forward-right");
  await referee.until(({ presence }) => presence.ready.length === 2);

  await referee.skipTo("walk");
  await seeInstruction(page.getByRole("region", { name: "Kim" }), "Go to 15, forward-left");
  await seeInstruction(page.getByRole("region", { name: "Bo" }), "Go to 16, forward-right");
  await inspectPhone(page, "two-seats-walk");
});

fieldTest("a round is played by keyboard, and announced to a screen reader", async (field) => {
  const { page, referee } = await openRound(field);
  const announced = (words) => page.locator("[aria-live]").getByText(words).waitFor();
  await announced("Where to?");
  const key = button(page, "Step to 14, forward-right");
  for (
    let presses = 0;
    !(await key.evaluate((it) => it === document.activeElement));
    presses += 1
  ) {
    assert.ok(presses < 6, "the key is not in the tab order");
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("Enter");
  await seeHeading(page, "Your order is in");
  await referee.skipTo("walk");
  await announced("Go to 14, forward-right");

  const animations = () => page.evaluate(() => document.getAnimations().length);
  assert.equal(await animations(), 0);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  assert.ok((await animations()) > 0);
});

fieldTest("a Spanish phone with the longest names fits the smallest screen", async (field) => {
  const names = [
    "Maximiliana Wolfgang",
    "Wilhelmina Montgomer",
    "Ana",
    "WWWWWWWWWWWWWWWWWWWW",
    "Max",
    "Zoe",
  ];
  const [me, mate, , rival] = names;
  const { page, referee, others } = await gather(field, { names, device: { locale: "es-ES" } });
  await inspectPhone(page, "es-lobby");
  await referee.send("start");
  await arrange(referee, { [me]: 10, [mate]: 11, [rival]: 18 }, me);
  await referee.skipTo("orders");
  await seeText(page, "La llevas: pilla a alguien en 5 rondas.");
  await inspectPhone(page, "es-orders");

  await tap(page, "Ir a la 15, adelante a la izquierda");
  await seeHeading(page, "Jugada recibida");
  await inspectPhone(page, "es-order-in");
  await pointAt(others[mate], 15);
  await pointAt(others[rival], 15);
  await referee.skipTo("walk");
  await seeInstruction(page, `Quédate en la 10: ${mate}, ${rival} y tú señalaron la 15`);
  await inspectPhone(page, "es-bounced");

  await referee.send("pause");
  await seeHeading(page, "¡QUIETOS!");
  await inspectPhone(page, "es-freeze");
  await referee.send("end_game");
  await seeHeading(page, "¡Ganan las Blancas!");
  await inspectPhone(page, "es-lost");
});
