import { useState } from "preact/hooks";
import type { Options, Position, RoomView, SeatId, SeatView } from "../generated/protocol";
import { readFragment, rewriteAddress } from "../shared/address";
import { armyName, SIDES } from "../shared/armies";
import { SideShape } from "../shared/board/marks";
import { powerOf } from "../shared/board/pieces";
import { Emblem } from "../shared/stage/Emblem";
import type { Bulletin } from "./news";

export interface Following {
  seat: SeatView | undefined;
  follow(seat: SeatId | null): void;
}

/** The choice lives in the address, so that it survives a reload and can be passed on. */
export function useFollowing(seats: SeatView[]): Following {
  const [id, setId] = useState(() => readFragment("follow"));
  return {
    seat: seats.find((seat) => String(seat.id) === id),
    follow(seat) {
      setId(seat === null ? null : String(seat));
      rewriteAddress(seat === null ? "" : `#follow=${seat}`);
    },
  };
}

interface PickerProps {
  seats: SeatView[];
  options: Options;
  following: Following;
}

export function FollowPicker({ seats, options, following }: PickerProps) {
  const byName = [...seats].sort((a, b) => a.name.localeCompare(b.name));
  return (
    <select
      class="input follow-picker"
      aria-label={text.watch.follow.label}
      value={following.seat?.id ?? ""}
      onChange={({ currentTarget: { value } }) => following.follow(value ? Number(value) : null)}
    >
      <option value="">{following.seat ? text.watch.follow.stop : text.watch.follow.nobody}</option>
      {SIDES.map((side) => (
        <optgroup key={side} label={armyName(side, options)}>
          {byName
            .filter((seat) => seat.side === side && !seat.captain && !seat.led_by && !seat.absent)
            .map((seat) => (
              <option key={seat.id} value={seat.id}>
                {seat.name}
              </option>
            ))}
        </optgroup>
      ))}
    </select>
  );
}

interface CardProps {
  seat: SeatView;
  room: RoomView;
  position: Position | null;
  news: Bulletin[];
}

/** Where the followed player stands, and the last thing that happened to them. */
export function FollowCard({ seat, room, position, news }: CardProps) {
  const piece = seat.piece ?? -1;
  const square = position ? position.squares[piece] : (seat.start ?? undefined);
  const { options } = room.settings;
  const isBeside = position ? position.setting_up : room.wait_beside;
  const latest = news
    .flatMap(({ remarks }) => remarks)
    .find(({ pieces }) => pieces.includes(piece));
  const roles = [
    armyName(seat.side, options),
    position && powerOf(piece, position, options)?.name,
    position?.it === piece && text.common.it,
    position?.kings.includes(piece) && text.common.king,
    position?.returning?.includes(piece) && text.watch.follow.returning,
    square === undefined && text.watch.follow.waiting,
  ];
  return (
    <section class="follow-card" aria-label={text.watch.follow.label}>
      <div>
        <h2>
          <Emblem>
            <SideShape side={seat.side} radius={28} />
          </Emblem>{" "}
          <bdi>{seat.name}</bdi>
        </h2>
        <p>{[...roles, latest?.sentence].filter(Boolean).join(" · ")}</p>
      </div>
      {square !== undefined && !isBeside && (
        <p class="follow-square">
          {square > 0 && <small>{text.watch.follow.square} </small>}
          <b>{square || text.watch.follow.out}</b>
        </p>
      )}
    </section>
  );
}
