import { useRef, useState } from "preact/hooks";
import { linkTo } from "#host";
import type { RoomView, Side } from "../../generated/protocol";
import { Alert } from "../../shared/Alert";
import type { Seats } from "../../shared/link/useSeats";
import { publicOrigin } from "../../shared/qr/origin";
import { QrCode } from "../../shared/qr/QrCode";
import { useAddresses } from "../../shared/qr/useAddresses";
import { Doorway } from "./Doorway";

function Link({ link }: { link: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState(false);
  function copy() {
    field.current?.select();
    // A page on a LAN is no secure context, and so has no `navigator.clipboard`.
    setCopied(document.execCommand("copy"));
  }
  return (
    <div class="invite-link">
      <label class="field">
        {text.play.invite.link}
        <input
          ref={field}
          class="input"
          readOnly
          value={link}
          onFocus={() => field.current?.select()}
        />
      </label>
      <button type="button" class="button" aria-live="polite" onClick={copy}>
        {isCopied ? text.play.invite.copied : text.play.invite.copy}
      </button>
    </div>
  );
}

/** While the second captain is awaited. */
export function Invitation({ seats, room, free }: { seats: Seats; room: RoomView; free: Side }) {
  const addresses = useAddresses(seats.status === "online");
  if (!addresses) return <Doorway title={text.common.connecting}>{null}</Doorway>;
  const { origin, onlyLocal } = publicOrigin(addresses, room.settings.address);
  const link = `${origin}/${room.code}/play`;
  return (
    <Doorway title={text.play.invite.title}>
      <Alert sentence={seats.notice} />
      {onlyLocal ? (
        <p class="problem">{text.play.invite.onlyLocal}</p>
      ) : (
        <div class="invite-qr">
          <QrCode value={link} label={text.play.invite.qr} />
        </div>
      )}
      <p>
        {text.play.invite.code} <b class="invite-code">{room.code}</b>
      </p>
      <Link link={link} />
      <button
        type="button"
        class="button"
        disabled={seats.joining}
        onClick={() => seats.join(undefined, free, true)}
      >
        {text.play.invite.here}
      </button>
      <a href={linkTo("/")}>{text.common.start}</a>
    </Doorway>
  );
}
