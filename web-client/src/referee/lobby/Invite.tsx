import { isolate } from "../../shared/isolate";
import { withoutScheme } from "../../shared/qr/origin";
import { QrCode } from "../../shared/qr/QrCode";
import { useDashboard } from "../context";
import { Fold } from "../parts/Fold";
import { Glyph } from "../parts/Glyph";
import { LocalWarning } from "../parts/LocalWarning";
import { Sheet } from "../parts/Sheet";
import { Switch } from "../parts/Switch";
import { Warning } from "../parts/Warning";
import "./invite.css";
import { Unreached } from "./Unreached";

/** How people get in, and whether they may. */
export function Invite() {
  const { state, address, act } = useDashboard();
  const { code, settings } = state.room;
  return (
    <>
      <LocalWarning />
      <Unreached />
      <div class="dash-qr invite-qr">
        <QrCode value={`${address.origin}/${code}`} label={text.setup.invite.qr} />
        {settings.locked && (
          <p class="invite-locked">
            <Glyph name="lock" /> {text.setup.invite.locked}
          </p>
        )}
      </div>
      <p class="invite-typed">
        {text.setup.invite.camera} {text.setup.invite.orType}{" "}
        <strong dir="ltr">{withoutScheme(address.origin)}</strong>
        <span class="visually-hidden">{text.setup.invite.code}</span>
        <span class="invite-code">{code}</span>
      </p>
      <Switch
        label={text.setup.invite.lock}
        on={settings.locked}
        onChange={(locked) => act({ type: "configure", locked })}
      />
      <Switch
        label={text.setup.invite.generatedNames}
        hint={settings.generated_names ? text.setup.invite.realNames : undefined}
        on={settings.generated_names}
        onChange={(generated_names) => act({ type: "configure", generated_names })}
      />
      <NamesToTell />
      <Fold title={text.setup.invite.trouble}>
        <p class="dash-hint">{text.setup.invite.troubleAdvice}</p>
        <AddressChoice />
      </Fold>
    </>
  );
}

/** For latecomers, once the lobby has given way to the game. */
export function InviteSheet() {
  return (
    <Sheet title={text.setup.invite.title}>
      <Invite />
    </Sheet>
  );
}

/** Those without a screen learn their made-up names from the referee. */
function NamesToTell() {
  const { seats, you } = useDashboard().state;
  const pairs = seats.flatMap(({ id, name }) => {
    const real = you.find(({ seat }) => seat === id)?.real_name;
    return real ? text.setup.invite.isCalled({ real: isolate(real), name }) : [];
  });
  if (pairs.length === 0) return null;
  return <Warning title={text.setup.invite.tellNames} advice={pairs.join(" ")} />;
}

function AddressChoice() {
  const { info, address, act } = useDashboard();
  if (info.addresses.length < 2) return null;
  return (
    <label class="field">
      {text.setup.invite.address}
      <select
        class="input"
        value={address.origin}
        onChange={(event) => act({ type: "configure", address: event.currentTarget.value })}
      >
        {info.addresses.map((origin) => (
          <option key={origin} value={origin}>
            {withoutScheme(origin)}
          </option>
        ))}
      </select>
    </label>
  );
}
