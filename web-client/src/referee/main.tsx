import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { codeInAddress, readFragment, takeFromFragment } from "../shared/address";
import { SIDES } from "../shared/armies";
import { mount } from "../shared/mount";
import { RefereePage } from "./RefereePage";
import { HelperPage } from "./record/HelperPage";

/** A link that is pasted over this very page changes only the fragment, and loads nothing. */
function ReloadOnPaste({ children }: { children: ComponentChildren }) {
  useLayoutEffect(() => {
    const reload = () => location.reload();
    addEventListener("hashchange", reload);
    return () => removeEventListener("hashchange", reload);
  }, []);
  return children;
}

export default function open(): void {
  const code = codeInAddress();
  // A helper's ticket stays in the address, which is all that a reload has: it is never stored.
  const ticket = readFragment("helper");
  const side = SIDES.find((it) => it === readFragment("side"));
  mount(
    <ReloadOnPaste>
      {ticket === null ? (
        <RefereePage code={code} offeredKey={takeFromFragment("key")} />
      ) : (
        <HelperPage {...{ code, ticket, side }} />
      )}
    </ReloadOnPaste>,
    (ticket === null ? text.referee.title : text.record.helper.page)({ code }),
  );
}
