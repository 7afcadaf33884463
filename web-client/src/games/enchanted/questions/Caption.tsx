import type { Card } from "../cards/cards";
import { PowerIcon } from "../cards/PowerIcon";
import "./powers-play.css";

/** The letters that fit on the narrowest phone: under a heading, and in the usual type at all. */
const BESIDE_HEADING = 56;
const IN_USUAL_TYPE = 78;

interface CaptionProps {
  /** The question, for as long as there is nothing to preview. */
  title: string;
  card?: Card;
  preview?: string;
  hint?: string;
}

/** The words above a series of taps. What does not fit is still there for a screen reader. */
export function Caption({ title, card, preview, hint }: CaptionProps) {
  const length = (hint ?? preview ?? "").length;
  const headed = length <= BESIDE_HEADING && Boolean(card || !preview);
  const previewed = !hint || (!headed && length + (preview?.length ?? 0) <= BESIDE_HEADING);
  const classes = ["tap-hint", !hint && "tap-preview", length > IN_USUAL_TYPE && "tap-hint-long"];
  return (
    <div class={classes.filter(Boolean).join(" ")} aria-live="polite">
      <h2 class={headed ? undefined : "visually-hidden"}>
        {card && <PowerIcon power={card.id} />} {card?.name ?? title}
      </h2>
      {preview && <p class={previewed ? undefined : "visually-hidden"}>{preview}</p>}
      {hint && <p>{hint}</p>}
    </div>
  );
}
