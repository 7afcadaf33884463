import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { linkTo } from "#host";
import type { Options, SeatView, Side } from "../generated/protocol";
import { Alert } from "../shared/Alert";
import { armyName } from "../shared/armies";
import { unlockSound } from "../shared/cues";
import { Icon } from "../shared/Icon";
import { Lawn, Person } from "../shared/Lawn";
import type { Seats } from "../shared/link/useSeats";
import { SideMark } from "../shared/SideMark";
import { Placard } from "../shared/seat/Placard";
import { remembers } from "../shared/storage";
import { ClassList, listedAs } from "./ClassList";

/** Far above the server's limit, which counts characters as people do and says so if it refuses. */
const LONGEST_INPUT = 200;

export function Join({ seats, code }: { seats: Seats; code: string }) {
  const room = seats.state?.room;
  const [side, setSide] = useState<Side>();
  const hasList = seats.state?.seats.some(({ listed }) => listed);
  const [forgetful] = useState(() => !remembers());
  return (
    <>
      {!hasList && <Welcome side={side} />}
      {room?.settings.locked ? (
        <>
          <Alert sentence={seats.notice} />
          <Placard icon="lock" detail={text.errors.locked} />
        </>
      ) : (
        <NameForm
          seats={seats}
          side={side}
          title={hasList ? text.phone.join.pick : text.phone.join.title}
          label={hasList ? text.phone.join.orType : text.phone.join.name}
          submit={text.phone.join.submit}
        >
          {room?.status === "playing" ? (
            <p class="join-help">{text.phone.join.underWay}</p>
          ) : (
            <SidePicker side={side} options={room?.settings.options ?? {}} onPick={setSide} />
          )}
        </NameForm>
      )}
      {forgetful && <p class="footnote footnote-tip">{text.phone.join.forgetful}</p>}
      <a class="phone-link" href={linkTo(`/${code}/watch`)}>
        <Icon name="eye" />
        {text.phone.join.watch}
      </a>
    </>
  );
}

/** The side that is picked cheers. */
function Welcome({ side }: { side?: Side }) {
  return (
    <div class="welcome">
      <Lawn>
        <Person side="red" x={66} y={152} arms={side === "red" ? "up" : "down"} />
        <Person side="white" x={234} y={152} arms={side === "white" ? "up" : "down"} />
        <Person side="red" x={150} y={114} arms="raised" />
      </Lawn>
    </div>
  );
}

export function AddTeammate({ seats }: { seats: Seats }) {
  // A name that was refused is no news once the form is closed.
  useLayoutEffect(() => seats.dismissNotice, []);
  return (
    <NameForm
      seats={seats}
      title={text.phone.join.teammate}
      label={text.phone.join.teammateName}
      submit={text.phone.join.add}
    >
      <p class="join-help">{text.phone.join.teammateHelp}</p>
    </NameForm>
  );
}

interface NameFormProps {
  seats: Seats;
  side?: Side;
  title: string;
  label: string;
  submit: string;
  children: ComponentChildren;
}

function NameForm({ seats, side, title, label, submit, children }: NameFormProps) {
  const [name, setName] = useState("");
  const generated = seats.state?.room.settings.generated_names;
  /** Sent before the room was known, which decides what a name means. */
  const [isEarly, setEarly] = useState(false);
  const listed = seats.state?.seats.filter((seat) => seat.listed) ?? [];

  function join(seat?: SeatView) {
    if (seats.joining) return;
    unlockSound();
    if (seat) seats.take(seat.id);
    else seats.join(generated ? undefined : name, side);
  }

  function onSubmit(event?: Event) {
    event?.preventDefault();
    unlockSound();
    setEarly(!seats.state);
    if (seats.state) join(listedAs(name, listed));
  }

  useLayoutEffect(() => {
    if (isEarly) onSubmit();
  }, [!seats.state]);

  return (
    <form class="join" onSubmit={onSubmit}>
      <h2>{title}</h2>
      <Alert sentence={seats.notice} />
      {generated ? (
        <p class="join-help">{text.phone.join.generatedName}</p>
      ) : (
        <label class="field">
          {label}
          <input
            class="input"
            dir="auto"
            value={name}
            maxLength={LONGEST_INPUT}
            autocomplete="nickname"
            autocapitalize="words"
            spellcheck={false}
            enterkeyhint="go"
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
      )}
      {listed.length > 0 && <ClassList listed={listed} typed={name} onPick={join} />}
      {children}
      <button type="submit" class="button primary big">
        {isEarly ? text.common.connecting : seats.joining ? text.phone.join.joining : submit}
      </button>
    </form>
  );
}

interface SidePickerProps {
  side?: Side;
  options: Options;
  onPick(side?: Side): void;
}

function SidePicker({ side, options, onPick }: SidePickerProps) {
  return (
    <fieldset class="join-sides">
      <legend>{text.phone.join.side}</legend>
      <div>
        {(["red", undefined, "white"] as const).map((option) => (
          <button
            key={option}
            type="button"
            class="button"
            aria-pressed={option === side}
            onClick={() => onPick(option)}
          >
            {option ? <SideMark side={option} /> : <Icon name="swap" />}
            {option ? armyName(option, options) : text.phone.join.anySide}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
