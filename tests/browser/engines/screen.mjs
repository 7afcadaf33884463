// One page as a person uses it, in any engine: find a control by its words, and press that spot.

import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { eventually } from "../support/patience.mjs";

/** The middle of a control, if a press there would reach it. `window.pressed` tells if one did. */
function aimAt(pattern) {
  const nameOf = (control) => control.getAttribute("aria-label") ?? control.textContent.trim();
  const control = [...document.querySelectorAll("button:enabled, label, summary")].find(
    (candidate) => candidate.offsetWidth > 0 && new RegExp(pattern).test(nameOf(candidate)),
  );
  if (!control) return null;
  control.scrollIntoView({ block: "nearest" });
  const { left, top, width, height } = control.getBoundingClientRect();
  const point = { x: Math.round(left + width / 2), y: Math.round(top + height / 2) };
  window.pressed = "not yet";
  window.onmouseup = ({ target }) => {
    if (window.pressed !== "it") window.pressed = control.contains(target) ? "it" : "another";
  };
  return control.contains(document.elementFromPoint(point.x, point.y)) ? point : null;
}

function wordsShown() {
  const pictures = [...document.querySelectorAll("[role=img]")];
  const labels = pictures.map((picture) => picture.getAttribute("aria-label"));
  // biome-ignore lint/performance/useDomNodeTextContent: hidden words must not count
  return [document.body.innerText, ...labels].join("\n");
}

export class Screen {
  #window;

  /** `window` has `evaluate(expression)`, `press(point)`, `type(text)` and perhaps `picture()`. */
  constructor(window) {
    this.#window = window;
  }

  run(action, ...args) {
    return this.#window.evaluate(`(${action})(...${JSON.stringify(args)})`);
  }

  /** Presses the control whose name starts so, and again if the page changed under the finger. */
  tap(name) {
    return this.#until(async () => {
      const point = await this.run(aimAt, `^${name}`);
      if (!point) return false;
      await this.#window.press(point);
      // A press that leads to another page leaves no word.
      const outcome = () => this.run(() => window.pressed ?? "it");
      await eventually(async () => (await outcome()) !== "not yet", `the press on ${name}`);
      return (await outcome()) === "it";
    }, `the control "${name}"`);
  }

  async fill(label, text) {
    await this.tap(label);
    await this.#window.type(text);
  }

  sees(words) {
    return this.#until(async () => (await this.run(wordsShown)).includes(words), `"${words}"`);
  }

  async screenshot(name) {
    const folder = process.env.LIVINGBOARD_SCREENSHOTS;
    if (folder && this.#window.picture) {
      await writeFile(join(folder, `${name}.png`), await this.#window.picture(), "base64");
    }
  }

  #until(condition, description) {
    return eventually(condition, description).catch(async (error) => {
      await this.screenshot("failed-short-game");
      throw new Error(`${error.message}. The page says:\n${await this.run(wordsShown)}`, {
        cause: error,
      });
    });
  }
}
