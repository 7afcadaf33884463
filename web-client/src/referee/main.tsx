import { codeInAddress, takeFromFragment } from "../shared/address";
import { mount } from "../shared/mount";
import { RefereePage } from "./RefereePage";

const code = codeInAddress();

// A link that is pasted over this very page changes only the fragment, and loads nothing.
addEventListener("hashchange", () => location.reload());

mount(
  <RefereePage code={code} offeredKey={takeFromFragment("key")} />,
  text.referee.title({ code }),
);
