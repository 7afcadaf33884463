import type { ComponentChildren } from "preact";
import { linkTo } from "#host";
import { Alert } from "../Alert";
import { ProductRow } from "../ProductRow";
import "./stage.css";

/** A page with no board to show: it is loading, or something went wrong. */
export function Notice({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <main class="notice">
      <ProductRow look="notice-product" />
      <h1>{title}</h1>
      {children}
    </main>
  );
}

export function Failure({ title, why }: { title: string; why: string }) {
  return (
    <Notice title={title}>
      <Alert sentence={why} />
      <a class="button primary" href={linkTo("/")}>
        {text.common.home}
      </a>
    </Notice>
  );
}
