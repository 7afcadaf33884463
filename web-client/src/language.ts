// Runs before a page's script, and loads the page's words in this device's language. The build
// lists their addresses on this script's tag: data-en, data-es…

import { inOwnLanguage } from "./shared/languages";

const address = inOwnLanguage((language) => document.currentScript?.dataset[language]);

// Unlike an appended script, a written one is sure to run before the page's deferred script, which
// is meanwhile on its way. So the page is drawn once, with its words.
document.write(`<script src="${address}"></script>`);
