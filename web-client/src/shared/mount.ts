import { type ComponentChild, render } from "preact";
import { guardTaps } from "./tap-guard";
import { followTranslation } from "./translation";
import "./base.css";
import "./unsupported.css";

/** Shows a page. Import this before any other module with styles, so that theirs win. */
export function mount(page: ComponentChild, title?: string): void {
  document.documentElement.lang = text.language;
  if (title) document.title = title;
  guardTaps();
  followTranslation();
  render(page, document.getElementById("page") ?? document.body);
}
