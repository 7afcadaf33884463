import { LANGUAGES } from "../generated/languages";
import { Icon } from "./Icon";
import { save } from "./storage";

function choose(language: string): void {
  save("language", language);
  // A page holds the words of one language only.
  location.reload();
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
