import { LinkBanner } from "../shared/link/LinkBanner";
import { type Seats, useSeats } from "../shared/link/useSeats";
import { explain } from "../shared/refusal";
import { Doorway, Ended } from "./arrival/Doorway";
import { Invitation } from "./arrival/Invitation";
import { Offer } from "./arrival/Offer";
import { freeSides, useArrival } from "./arrival/useArrival";
import { captainsOf } from "./captains";
import { Game } from "./game/Game";

/** A captain's page. */
export function Play({ code }: { code: string }) {
  const seats = useSeats(code);
  return (
    <>
      <LinkBanner status={seats.status} />
      <Screen code={code} seats={seats} />
    </>
  );
}

function Screen({ code, seats }: { code: string; seats: Seats }) {
  const { state, status, refusal } = seats;
  const arriving = useArrival(code, seats);
  if (status === "ended") return <Ended refusal={refusal} />;
  if (!state || arriving) {
    return <Doorway title={text.common.connecting}>{refusal && <p>{explain(refusal)}</p>}</Doorway>;
  }

  const [first, ...others] = captainsOf(state);
  if (!first) return <Offer seats={seats} state={state} />;
  if (state.position) {
    return (
      <Game seats={seats} state={state} position={state.position} captains={[first, ...others]} />
    );
  }
  const [free] = freeSides(state);
  if (free) return <Invitation seats={seats} room={state.room} free={free} />;
  return (
    <Doorway title={text.play.arrival.captain({ side: text.common.side[first.side] })}>
      <p>{text.play.arrival.waitForReferee}</p>
    </Doorway>
  );
}
