import { useState } from "preact/hooks";
import type { PowerId } from "../../../generated/protocol";
import { Icon } from "../../../shared/Icon";
import { PowerIcon } from "../cards/PowerIcon";
import "./powers-play.css";

const PER_PAGE = 12;

export interface ListedKey {
  label: string;
  power?: PowerId | null;
  onTap(): void;
}

/** Keys with a power's icon, a page at a time, so that nothing scrolls. */
export function KeyList({ keys }: { keys: ListedKey[] }) {
  const [turned, setTurned] = useState(0);
  const pages = Math.ceil(keys.length / PER_PAGE);
  const page = turned % pages;
  const turner = (by: number, name: "previous" | "next") => (
    <button
      type="button"
      class="button"
      aria-label={text.seat.pages[name]}
      onClick={() => setTurned(page + pages + by)}
    >
      <Icon name={name === "next" ? "next" : "back"} />
    </button>
  );
  return (
    <>
      <div class={keys.length > PER_PAGE / 2 ? "key-list key-list-wide" : "key-list"}>
        {keys.slice(page * PER_PAGE, (page + 1) * PER_PAGE).map(({ label, power, onTap }) => (
          <button key={`${power}/${label}`} type="button" class="button" onClick={onTap}>
            {power ? <PowerIcon power={power} /> : <Icon name="check" />}
            <span>{label}</span>
          </button>
        ))}
      </div>
      {pages > 1 && (
        <div class="question-actions key-pages">
          {turner(-1, "previous")}
          <p role="status">{text.seat.pages.count({ page: page + 1, pages })}</p>
          {turner(1, "next")}
        </div>
      )}
    </>
  );
}
