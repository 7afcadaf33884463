import type { RoomView, SeatId } from "../generated/protocol";
import { armyName } from "../shared/armies";
import { CardIcon, cardOf } from "../shared/cards";
import { Icon } from "../shared/Icon";
import { isolate } from "../shared/isolate";
import type { RoomState } from "../shared/link/state";
import { SideMark } from "../shared/SideMark";
import type { Standing } from "../shared/seat/standing";
import { pictureOf } from "../shared/square-pictures";
import { owesAnswer } from "./scene";

interface HeaderProps {
  standing: Standing;
  room: RoomView;
  /** Something covers the game, and the button closes it. */
  open: boolean;
  onToggle(): void;
  onPower(): void;
}

/** A seat in the lobby has a square even in a game whose people wait beside the board. */
function placeOf({ square }: Standing, { status, wait_beside, pause }: RoomView): number {
  return status === "lobby" && wait_beside && pause !== "floor_check" ? 0 : square;
}

/** Who you are and where you belong, on every screen. */
export function Header({ standing, room, open, onToggle, onPower }: HeaderProps) {
  const { name, side, it, king, power } = standing;
  const { options } = room.settings;
  const realName = standing.own.real_name && isolate(standing.own.real_name);
  const square = placeOf(standing, room);
  const card = power && cardOf(power, options);
  const titles = [realName, card?.name, armyName(side, options), king && text.common.king];
  return (
    <header class={`badge badge-${side}`}>
      {card ? (
        <button
          type="button"
          class="badge-power"
          aria-label={text.phone.powers.own({ power: card.name })}
          onClick={onPower}
        >
          <CardIcon card={card} />
        </button>
      ) : (
        <SideMark side={side} it={it} king={king} />
      )}
      <div class="badge-who">
        <h1>
          <bdi>{name}</bdi>
        </h1>
        <p>{titles.filter(Boolean).join(" · ")}</p>
      </div>
      <p class="badge-square">
        {square > 0 ? (
          <>
            {room.settings.pictures ? <span>{pictureOf(square)}</span> : text.phone.square}{" "}
            <b>{square}</b>
          </>
        ) : (
          text.phone.offBoard
        )}
      </p>
      <button
        type="button"
        class="badge-button"
        aria-label={open ? text.common.close : text.phone.menu.title}
        onClick={onToggle}
      >
        <Icon name={open ? "close" : "menu"} />
      </button>
    </header>
  );
}

interface SeatTabsProps {
  state: RoomState;
  standings: Standing[];
  shown: Standing;
  onPick(seat: SeatId): void;
}

/** Switches between the people who share a phone, and keeps each one's square in sight. */
export function SeatTabs({ state, standings, shown, onPick }: SeatTabsProps) {
  if (standings.length < 2) return null;
  return (
    <nav class="seat-tabs" aria-label={text.phone.players}>
      {standings.map((standing) => (
        <button
          key={standing.id}
          type="button"
          class={owesAnswer(state, standing) ? "button small seat-owing" : "button small"}
          aria-pressed={standing.id === shown.id}
          onClick={() => onPick(standing.id)}
        >
          <bdi>{standing.name}</bdi>{" "}
          {placeOf(standing, state.room) > 0 && (
            <b>
              {standing.square}
              {state.room.settings.pictures && pictureOf(standing.square)}
            </b>
          )}
        </button>
      ))}
    </nav>
  );
}
