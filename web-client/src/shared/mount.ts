import { type ComponentChild, render } from "preact";
import { guardTaps } from "./tap-guard";
import { followTranslation } from "./translation";
import "./base.css";
import "./language.css";
import "./unsupported.css";

let root: HTMLElement | undefined;

/**
 * Shows a page, in place of any before it. Import this before any other module with styles, so
 * that theirs win.
 */
export function mount(page: ComponentChild, title = text.common.product): void {
  if (root) {
    render(null, root);
  } else {
    root = document.getElementById("page") ?? document.body;
    Object.assign(document.documentElement, { lang: text.language, dir: text.dir });
    guardTaps();
    followTranslation();
  }
  document.title = title;
  render(page, root);
}
