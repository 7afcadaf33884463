import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { linkTo } from "#host";
import { Logo } from "../shared/Logo";
import { LinkBanner } from "../shared/link/LinkBanner";
import { type Seats, useSeats } from "../shared/link/useSeats";
import { explain } from "../shared/refusal";
import { Placard } from "../shared/seat/Placard";
import { standingOf } from "../shared/seat/standing";
import { Join } from "./Join";
import { Seated } from "./Seated";

/** A captain has a page of its own, where a visitor to a game of captains is met too. */
function belongsAtBoard({ state, joining }: Seats): boolean {
  if (!state || joining) return false;
  const own = state.seats.filter(({ id }) => state.you.some(({ seat }) => seat === id));
  return own.length > 0
    ? own.some(({ captain }) => captain)
    : Boolean(state.room.settings.captains);
}

export function Phone({ code }: { code: string }) {
  const seats = useSeats(code);
  const isLeaving = belongsAtBoard(seats);
  useEffect(() => {
    if (isLeaving) location.replace(linkTo(`/${code}/play`));
  }, [isLeaving]);
  if (isLeaving) return null;
  return (
    <>
      <LinkBanner status={seats.status} />
      <Screen code={code} seats={seats} />
    </>
  );
}

function Screen({ code, seats }: { code: string; seats: Seats }) {
  const { state, status, refusal } = seats;
  if (status === "ended") {
    return (
      <Doorway code={code}>
        <div class="phone-fill" role="alert">
          <Placard
            icon={refusal?.code === "replaced" ? "swap" : "exit"}
            detail={explain(refusal)}
          />
        </div>
        {refusal?.code === "replaced" ? (
          // A reload, since the other tab may have changed the stored tokens.
          <button type="button" class="button primary big" onClick={() => location.reload()}>
            {text.phone.playHere}
          </button>
        ) : (
          <a class="button primary" href={linkTo("/")}>
            {text.common.home}
          </a>
        )}
      </Doorway>
    );
  }
  if (!state) {
    return (
      <Doorway code={code}>
        <Placard
          icon="wait"
          lead={text.common.connecting}
          detail={refusal ? explain(refusal) : ""}
        />
      </Doorway>
    );
  }

  const [first, ...others] = state.you.flatMap((own) => standingOf(state, own) ?? []);
  if (first) return <Seated seats={seats} state={state} standings={[first, ...others]} />;
  return (
    <Doorway code={code}>
      <Join seats={seats} room={state.room} />
    </Doorway>
  );
}

/** The frame around whatever comes before a seat, or after it. */
function Doorway({ code, children }: { code: string; children: ComponentChildren }) {
  return (
    <div class="phone">
      <header class="doorway">
        <Logo />
        <h1>{text.phone.room({ code })}</h1>
      </header>
      <main class="phone-stage">{children}</main>
    </div>
  );
}
