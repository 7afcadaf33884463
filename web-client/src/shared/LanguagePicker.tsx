import { LANGUAGES } from "../generated/languages";
import { Icon } from "./Icon";
import { save } from "./storage";

function choose(language: string): void {
  save("language", language);
  // A page holds the words of one language only.
  location.reload();
}

/** An arrow key would otherwise take the next language at once, and reload the page. */
function openOnArrow(event: KeyboardEvent & { currentTarget: HTMLSelectElement }): void {
  if (!event.key.startsWith("Arrow") || !event.currentTarget.showPicker) return;
  event.preventDefault();
  event.currentTarget.showPicker();
}

/** A globe that opens the browser's own list, in which each language has its own name. */
export function LanguagePicker({ named }: { named?: boolean }) {
  return (
    <label class={named ? "button language" : "button language language-small"}>
      <Icon name="globe" />
      {named && <span>{text.name}</span>}
      <select
        aria-label={text.common.language}
        value={text.language}
        onKeyDown={openOnArrow}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        {LANGUAGES.map(([code, name]) => (
          <option key={code} value={code} lang={code}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
