// Runs the words in this device's language and then the pages, if the browser is fit for them.

import { inOwnLanguage } from "../shared/languages";
import { block } from "./blocks";

function run(source = ""): void {
  document.body.append(Object.assign(document.createElement("script"), { text: source }));
}

if (document.documentElement.classList.contains("fit")) {
  run(inOwnLanguage((language) => block(`words-${language}`)));
  run(block("pages"));
}
