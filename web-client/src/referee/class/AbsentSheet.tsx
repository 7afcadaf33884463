import type { SeatId } from "../../generated/protocol";
import { useDashboard } from "../context";
import { Action } from "../parts/Action";
import { Sheet } from "../parts/Sheet";
import { TickList } from "../parts/ticks";
import { peopleOf } from "../seats/names";

/** The register. Each tick counts at once. */
export function AbsentSheet() {
  const { state, act, close } = useDashboard();
  const people = peopleOf(state.seats).sort((a, b) => a.id - b.id);
  const ticked = people.filter(({ absent }) => absent).map(({ id }) => id);
  const toggle = (id: SeatId) =>
    act({ type: "set_absent", seats: [id], absent: !ticked.includes(id) });
  const footer = (
    <>
      <Action
        disabled={ticked.length === 0}
        onPress={() => act({ type: "set_absent", seats: ticked, absent: false })}
      >
        {text.setup.class.allHere}
      </Action>
      <Action look="primary" onPress={close}>
        {text.referee.done}
      </Action>
    </>
  );
  return (
    <Sheet wide title={text.setup.class.absent} footer={footer}>
      <TickList
        narrow
        ticks={{ ticked, toggle }}
        items={people.map(({ id, name }) => ({ id, label: <bdi>{name}</bdi> }))}
      />
    </Sheet>
  );
}
