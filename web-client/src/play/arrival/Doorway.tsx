import type { ComponentChildren } from "preact";
import { linkTo } from "#host";
import { Logo } from "../../shared/Logo";
import { explain, type Refusal } from "../../shared/refusal";

/** The frame around whatever comes before a game, or in its place. */
export function Doorway({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <main class="doorway">
      <a class="doorway-home" href={linkTo("/")}>
        <Logo /> {text.common.product}
      </a>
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
      {replaced ? (
        // A reload, since the other tab may have changed the stored tokens.
        <button type="button" class="button primary big" onClick={() => location.reload()}>
          {text.phone.playHere}
        </button>
      ) : (
        <a class="button primary" href={linkTo("/")}>
          {text.common.home}
        </a>
      )}
    </Doorway>
  );
}
