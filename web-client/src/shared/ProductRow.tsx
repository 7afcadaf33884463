import { linkTo } from "#host";
import { LanguagePicker } from "./LanguagePicker";
import { Logo } from "./Logo";

/** The way to the start page, and the picker, above a page that has no board to show. */
export function ProductRow({ look }: { look: string }) {
  return (
    <div class="language-row">
      <a class={look} href={linkTo("/")}>
        <Logo /> {text.common.product}
      </a>
      <LanguagePicker />
    </div>
  );
}
