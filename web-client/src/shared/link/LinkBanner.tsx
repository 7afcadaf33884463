import type { LinkView } from "./link";

/** Says "Reconnecting…" over the top of the page. Keep it mounted, so that screen readers hear it. */
export function LinkBanner({ status }: { status: LinkView["status"] }) {
  return (
    <div class="link-banner" role="status">
      {status === "reconnecting" && <p>{text.common.reconnecting}</p>}
    </div>
  );
}
