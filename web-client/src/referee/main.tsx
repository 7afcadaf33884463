import { codeInAddress, readFragment, takeFromFragment } from "../shared/address";
import { SIDES } from "../shared/armies";
import { mount } from "../shared/mount";
import { RefereePage } from "./RefereePage";
import { HelperPage } from "./record/HelperPage";

const code = codeInAddress();

// A link that is pasted over this very page changes only the fragment, and loads nothing.
addEventListener("hashchange", () => location.reload());

// A helper's ticket stays in the address, which is all that a reload has: it is never stored.
const ticket = readFragment("helper");
if (ticket === null) {
  mount(
    <RefereePage code={code} offeredKey={takeFromFragment("key")} />,
    text.referee.title({ code }),
  );
} else {
  const side = SIDES.find((it) => it === readFragment("side"));
  mount(<HelperPage {...{ code, ticket, side }} />, text.record.helper.page({ code }));
}
