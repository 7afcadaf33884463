import { linkTo } from "#host";
import type { Refusal } from "../refusal";

/** Where a player can go once the link is over for good. */
export function WayOn({ refusal }: { refusal: Refusal | null }) {
  return refusal?.code === "replaced" ? (
    // A reload, since the other tab may have changed the stored tokens.
    <button type="button" class="button primary big" onClick={() => location.reload()}>
      {text.phone.playHere}
    </button>
  ) : (
    <a class="button primary" href={linkTo("/")}>
      {text.common.home}
    </a>
  );
}
