import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "./source.mjs";

const { centreOf, squaresOf } = await importSource("shared/board/geometry.ts");
const { nearestSquare, squareAfterKey } = await importSource("shared/input/places.ts");
const { aimOf, readSwipe } = await importSource("shared/input/swipe.ts");

const WAYS = {
  bottom: { size: 10, facing: "red" },
  left: { size: 10, facing: "red", sideways: true },
  top: { size: 10, facing: "white" },
  right: { size: 10, facing: "white", sideways: true },
};

test("the board turns four ways, a quarter at a time, and is never mirrored", () => {
  assert.deepEqual(
    Object.values(WAYS).map((layout) => centreOf(1, layout)),
    [
      { x: 850, y: 950 },
      { x: 50, y: 850 },
      { x: 150, y: 50 },
      { x: 950, y: 150 },
    ],
  );
});

for (const [end, layout] of Object.entries(WAYS)) {
  test(`with Red at the ${end}, a finger that strays onto a light square finds its own`, () => {
    for (const square of squaresOf(10)) {
      const { x, y } = centreOf(square, layout);
      assert.equal(nearestSquare({ x: x + 80, y: y + 10 }, layout), square);
    }
    assert.equal(nearestSquare({ x: -200, y: 500 }, layout), undefined);
  });

  test(`with Red at the ${end}, the up arrow goes up a row, and the down arrow back`, () => {
    const above = squareAfterKey("ArrowUp", 28, layout);
    assert.equal(centreOf(above, layout).y, centreOf(28, layout).y - 100);
    assert.equal(squareAfterKey("ArrowDown", above, layout), 28);
  });
}

test("a swipe's length only decides between a step and a jump that are both legal", () => {
  const aim = (x, y, targets) => aimOf(readSwipe(22, { x, y }, WAYS.top), targets);
  assert.equal(aim(40, 90, [28, 33]), 28);
  assert.equal(aim(150, 260, [28, 33]), 33);
  assert.equal(aim(400, 400, [28]), 28);
  assert.equal(aim(-90, 90, [28, 33]), undefined);
});

test("a swipe along a column, or back to where it began, means no square", () => {
  assert.equal(aimOf(readSwipe(22, { x: 10, y: 150 }, WAYS.top), [27, 28]), undefined);
  assert.equal(readSwipe(22, { x: 10, y: 10 }, WAYS.top), undefined);
});
