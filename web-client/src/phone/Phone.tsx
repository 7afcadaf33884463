import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { linkTo } from "#host";
import { LanguagePicker } from "../shared/LanguagePicker";
import { Logo } from "../shared/Logo";
import { LinkBanner } from "../shared/link/LinkBanner";
import { type Seats, useSeats } from "../shared/link/useSeats";
import { WayOn } from "../shared/link/WayOn";
import { explainToPlayer } from "../shared/refusal";
import { WithPictures } from "../shared/seat/Figure";
import { Placard } from "../shared/seat/Placard";
import { standingOf } from "../shared/seat/standing";
import { useKeptFocus } from "../shared/useKeptFocus";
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
  useKeptFocus();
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
            detail={explainToPlayer(refusal)}
          />
        </div>
        <WayOn refusal={refusal} />
      </Doorway>
    );
  }
  // On a slow link, a newcomer types a name while the room is still on its way.
  if (!state && (refusal || !seats.isNew)) {
    return (
      <Doorway code={code}>
        <Placard
          icon="wait"
          lead={text.common.connecting}
          detail={refusal ? explainToPlayer(refusal) : ""}
        />
      </Doorway>
    );
  }

  const [first, ...others] = state?.you.flatMap((own) => standingOf(state, own) ?? []) ?? [];
  if (state && first) {
    return (
      <WithPictures.Provider value={state.room.settings.pictures}>
        <Seated seats={seats} state={state} standings={[first, ...others]} />
      </WithPictures.Provider>
    );
  }
  return (
    <Doorway code={code}>
      <Join seats={seats} code={code} />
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
        <LanguagePicker />
      </header>
      <main class="phone-stage">{children}</main>
    </div>
  );
}
