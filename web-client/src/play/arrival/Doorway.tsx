import type { ComponentChildren } from "preact";
import { WayOn } from "../../shared/link/WayOn";
import { ProductRow } from "../../shared/ProductRow";
import { explain, type Refusal } from "../../shared/refusal";

/** The frame around whatever comes before a game, or in its place. */
export function Doorway({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <main class="doorway">
      <ProductRow look="doorway-home" />
      <h1>{title}</h1>
      {children}
    </main>
  );
}

/** The link is over for good. */
export function Ended({ refusal }: { refusal: Refusal | null }) {
  const replaced = refusal?.code === "replaced";
  return (
    <Doorway title={replaced ? text.play.arrival.elsewhere : text.play.arrival.closed}>
      <p role="alert">{explain(refusal)}</p>
      <WayOn refusal={refusal} />
    </Doorway>
  );
}
