import type { PublicView, RoomView, Side } from "../generated/protocol";
import { isolate } from "../shared/isolate";
import { type PublicOrigin, withoutScheme } from "../shared/qr/origin";
import { QrCode } from "../shared/qr/QrCode";
import { Series, SideScore } from "../shared/stage/Scoreboard";
import "./invitation.css";
import { nameSome } from "./names";

interface Props {
  room: RoomView;
  address: PublicOrigin;
}

function JoinCode({ room, address }: Props) {
  const url = `${address.origin}/${room.code}`;
  return (
    <div class="join-qr">
      <QrCode value={url} label={text.watch.lobby.qr({ url })} />
    </div>
  );
}

/** How to join, large enough to scan from across a room. */
export function Invitation({ room, address }: Props) {
  if (room.settings.locked) {
    return (
      <div class="invitation invitation-locked">
        <h1>{text.watch.lobby.locked}</h1>
        <p>{text.watch.lobby.lockedHelp}</p>
        <p class="invitation-code">{room.code}</p>
      </div>
    );
  }
  return (
    <div class="invitation">
      <h1>{text.watch.lobby.scan}</h1>
      <JoinCode room={room} address={address} />
      {address.onlyLocal ? (
        <p class="problem">{text.watch.lobby.onlyLocal}</p>
      ) : (
        <p>{text.watch.lobby.orType({ address: isolate(withoutScheme(address.origin)) })}</p>
      )}
      <p class="invitation-code">{room.code}</p>
    </div>
  );
}

/** The same in a corner, for latecomers. */
export function SmallInvitation({ room, address }: Props) {
  return room.settings.locked || room.settings.captains ? null : (
    <div class="small-invitation watch-wide-only">
      <JoinCode room={room} address={address} />
      <p>
        {text.watch.tools.join} <b>{room.code}</b>
      </p>
    </div>
  );
}

export function HeadCount({ view: { room, seats } }: { view: PublicView }) {
  const score = (side: Side) => {
    const count =
      room.filled_to?.[side] ??
      seats.filter((seat) => seat.side === side && seat.start !== null).length;
    const caption = text.watch.lobby.players({ count });
    return (
      <SideScore side={side} options={room.settings.options} count={count} caption={caption} />
    );
  };
  const reserves = seats
    .filter((seat) => seat.start === null && !seat.captain && !seat.absent)
    .map((seat) => seat.name);
  return (
    <div>
      <div class="scoreboard">
        {score("red")}
        <div class="scoreboard-middle">
          <p class="versus">{text.watch.lobby.versus}</p>
          <Series score={room.score} options={room.settings.options} />
        </div>
        {score("white")}
      </div>
      {reserves.length > 0 && (
        <p class="reserves">{text.watch.lobby.reserves({ names: nameSome(reserves) })}</p>
      )}
    </div>
  );
}
