import { QrCode } from "../../shared/qr/QrCode";
import { useDashboard } from "../context";
import { LocalWarning } from "./LocalWarning";

/** A link that lets its holder in, for another device to scan. `path` follows the room's code. */
export function SecretLink(props: { path: string; label: string; advice: string }) {
  const { state, address } = useDashboard();
  const url = `${address.origin}/${state.room.code}${props.path}`;
  return (
    <>
      <LocalWarning />
      <div class="dash-qr">
        <QrCode value={url} label={props.label} />
      </div>
      <p class="dash-centred">{props.advice}</p>
      <label class="field">
        {text.referee.link}
        <input
          class="input"
          readOnly
          value={url}
          onFocus={(event) => event.currentTarget.select()}
        />
      </label>
    </>
  );
}
