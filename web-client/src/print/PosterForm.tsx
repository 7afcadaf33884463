import { useState } from "preact/hooks";
import { linkTo } from "#host";
import type { ServerInfo } from "../generated/protocol";
import { publicOrigin } from "../shared/qr/origin";
import { Field } from "./Field";
import { parseOrigin, type Wifi } from "./links";
import type { PosterRoom } from "./usePosterRoom";

interface Props {
  info: ServerInfo | null;
  onCreate: (hostKey: string) => void;
  posterRoom: PosterRoom;
  address: string;
  onAddress: (address: string) => void;
  wifi: Wifi;
  onWifi: (wifi: Wifi) => void;
}

function addressProblem(address: string): string | null {
  const origin = parseOrigin(address);
  if (!origin) {
    return text.print.room.badAddress;
  }
  return publicOrigin([origin], null).onlyLocal ? text.print.room.onlyLocal : null;
}

export function PosterForm(props: Props) {
  const { info, address, onAddress, wifi, onWifi } = props;
  return (
    <fieldset class="card">
      <legend>{text.print.room.legend}</legend>
      <RoomFields {...props} />
      <Field
        label={text.print.room.network}
        value={wifi.network}
        onInput={(network) => onWifi({ ...wifi, network })}
      />
      <Field
        label={text.print.room.password}
        value={wifi.password}
        onInput={(password) => onWifi({ ...wifi, password })}
        help={text.print.room.wifiHelp}
      />
      <Field
        label={text.print.room.address}
        inputMode="url"
        value={address}
        onInput={onAddress}
        suggestions={info?.addresses}
        help={text.print.room.addressHelp}
        problem={addressProblem(address)}
      />
    </fieldset>
  );
}

function RoomFields({ info, onCreate, posterRoom }: Props) {
  const { room, refereeKey } = posterRoom;
  const [hostKey, setHostKey] = useState("");
  return (
    <>
      <Field
        label={text.print.room.code}
        value={posterRoom.typed}
        onInput={posterRoom.type}
        help={room ? undefined : text.print.room.none}
        problem={posterRoom.problem}
      />
      {!room && info?.needs_host_key && (
        <Field label={text.print.room.hostKey} value={hostKey} onInput={setHostKey} />
      )}
      {!room && info && (
        <button
          type="button"
          class="button sunny"
          disabled={posterRoom.creating}
          onClick={() => onCreate(hostKey)}
        >
          {text.print.room.create}
        </button>
      )}
      {room && refereeKey && (
        <p class="kit-key">
          <a href={linkTo(`/${room.code}/referee#key=${refereeKey}`)}>
            {text.print.room.dashboard}
          </a>{" "}
          {text.print.room.created}
        </p>
      )}
    </>
  );
}
