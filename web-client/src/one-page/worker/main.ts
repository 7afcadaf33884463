// The core's thread. Its timer is here too, since a browser slows those of a hidden page.

import type { ToCore } from "../messages";
import { startCore } from "./wasm";

let timer: ReturnType<typeof setTimeout> | undefined;

let turn = startCore((message) => {
  if (message.type === "wake") {
    clearTimeout(timer);
    timer = setTimeout(() => pass({ type: "tick" }), Number(message.body));
  } else {
    postMessage(message);
  }
});

function pass(message: ToCore): void {
  turn = turn.then((receive) => receive(message).then(() => receive));
}

addEventListener("message", ({ data }) => pass(data));
// Only an error reaches the page.
addEventListener("unhandledrejection", ({ reason }) => {
  throw reason;
});
