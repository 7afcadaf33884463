// Shows the page that the address names. Going to another loads nothing, so the core runs on.

import home from "../home/main";
import play from "../play/main";
import print from "../print/main";
import referee from "../referee/main";
import replay from "../replay/main";
import watch from "../watch/main";
import { block } from "./blocks";
import * as host from "./host";

const { addressOfPage } = host satisfies typeof import("../shared/host");

const PAGES = { home, play, print, referee, replay, watch };

const PATHS: [RegExp, keyof typeof PAGES][] = [
  [/^\/print$/, "print"],
  [/^\/(\w+\/)?replay(\/\d+)?$/, "replay"],
  [/^\/\w+\/referee$/, "referee"],
  [/^\/\w+\/watch$/, "watch"],
  [/^\/\w{5}(\/play)?$/, "play"],
];

const styles = document.head.appendChild(document.createElement("style"));

function show(): void {
  const name = PATHS.find(([path]) => path.test(addressOfPage().pathname))?.[1] ?? "home";
  styles.textContent = block(`styles-${name}`);
  PAGES[name]();
  scrollTo(0, 0);
}

addEventListener("hashchange", show);
show();
