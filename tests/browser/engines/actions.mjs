// Input as both WebDriver protocols describe it.

export function press(pointerType, { x, y }) {
  const actions = [
    { type: "pointerMove", x, y },
    { type: "pointerDown", button: 0 },
    { type: "pointerUp", button: 0 },
  ];
  return [{ type: "pointer", id: pointerType, parameters: { pointerType }, actions }];
}

export function keystrokes(text) {
  const stroke = (value) => ["keyDown", "keyUp"].map((type) => ({ type, value }));
  return [{ type: "key", id: "keyboard", actions: [...text].flatMap(stroke) }];
}
