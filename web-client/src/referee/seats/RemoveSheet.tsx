import { useDashboard } from "../context";
import { Action } from "../parts/Action";
import { Sheet } from "../parts/Sheet";
import { TickList, TickShortcuts, useTicks } from "../parts/ticks";
import { SeatToken } from "./SeatToken";
import { useRemoval } from "./useRemoval";

/** Lists the latest arrivals first: when a lobby is flooded, those are the ones to go. */
export function RemoveSheet() {
  const { state } = useDashboard();
  const remove = useRemoval();
  const seats = state.seats
    .filter((seat) => seat.holder !== "bot" || state.room.status !== "playing")
    .sort((a, b) => b.id - a.id);
  const everyone = seats.map((seat) => seat.id);
  const { ticked: chosen, set, toggle } = useTicks(everyone);
  const shortcuts = [
    { label: text.referee.removeMany.all, ids: everyone },
    { label: text.referee.removeMany.away, ids: state.presence.away },
    { label: text.referee.removeMany.none, ids: [] },
  ];
  const footer = (
    <Action
      look="danger"
      disabled={chosen.length === 0}
      onPress={() => remove(seats.filter(({ id }) => chosen.includes(id)))}
    >
      {text.referee.removeMany.submit({ count: chosen.length })}
    </Action>
  );
  return (
    <Sheet wide title={text.referee.removeMany.title} footer={footer}>
      <TickShortcuts shortcuts={shortcuts} onPick={set} />
      <TickList
        ticks={{ ticked: chosen, toggle }}
        items={seats.map((seat) => ({
          id: seat.id,
          label: (
            <>
              <SeatToken seat={seat} />
              <bdi>{seat.name}</bdi>
            </>
          ),
        }))}
      />
    </Sheet>
  );
}
