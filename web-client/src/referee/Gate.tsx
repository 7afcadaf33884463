import { hostWords, linkTo } from "#host";
import { ForOtherDevices } from "../shared/ForOtherDevices";
import { LanguagePicker } from "../shared/LanguagePicker";
import { explain, type Refusal } from "../shared/refusal";
import "./gate.css";
import { Glyph } from "./parts/Glyph";

function wording(refusal: Refusal | null) {
  if (!refusal) return hostWords().noKey;
  switch (refusal.code) {
    case "wrong_key":
    case "room_deleted":
    case "unknown_room":
      return text.referee.gate[refusal.code];
    default:
      return { title: text.referee.gate.other, advice: explain(refusal) };
  }
}

interface Props {
  code: string;
  /** None means that there was no key to offer. */
  refusal: Refusal | null;
  /** What to say instead if the key is at fault. */
  noEntry?: { title: string; advice: string };
}

/** Why the dashboard stays shut, and where to go instead. */
export function Gate({ code, refusal, noEntry }: Props) {
  const mayRoomExist = !refusal || refusal.code === "wrong_key" || refusal.code === "replaced";
  const { title, advice } = (mayRoomExist && noEntry) || wording(refusal);
  return (
    <main class="gate">
      <div class="card gate-card">
        <span class="gate-badge">
          <Glyph name={mayRoomExist ? "lock" : "flag"} />
        </span>
        <h1>{title}</h1>
        <p>{advice}</p>
        {mayRoomExist && (
          <ForOtherDevices>
            <a class="button primary" href={linkTo(`/${code}`)}>
              {text.referee.gate.join}
            </a>

            <a class="button" href={linkTo(`/${code}/watch`)}>
              {text.referee.gate.watch}
            </a>
          </ForOtherDevices>
        )}
        <a class={mayRoomExist ? "button" : "button primary"} href={linkTo("/")}>
          {text.common.home}
        </a>
        <LanguagePicker named />
      </div>
    </main>
  );
}

export function Connecting({ refusal }: { refusal: Refusal | null }) {
  return (
    <main class="gate">
      <div class="gate-card" role="status">
        <h1>{text.common.connecting}</h1>
        {refusal && <p>{explain(refusal)}</p>}
      </div>
    </main>
  );
}
