import { useState } from "preact/hooks";
import { phoneOf } from "../generated/games/phone";
import type { RoomView } from "../generated/protocol";
import { canSpeak, canVibrate, overridesSilentMode, speak } from "../shared/cues";
import { Icon } from "../shared/Icon";
import { isolate } from "../shared/isolate";
import { LanguagePicker } from "../shared/LanguagePicker";
import type { Seats } from "../shared/link/useSeats";
import type { Standing } from "../shared/seat/standing";
import { AddTeammate } from "./Join";
import type { Preferences } from "./preferences";

export type PanelName = "menu" | "teammate" | "awake" | "card" | "guide";

interface PanelProps {
  name: PanelName;
  seats: Seats;
  room: RoomView;
  standing: Standing;
  preferences: Preferences;
  onPreferences(preferences: Preferences): void;
  onOpen(panel: PanelName | null): void;
  onWait(wait: boolean): void;
  onLeave(): void;
}

/** What takes the stage's place until it is closed, or the game needs the screen. */
export function Panel(props: PanelProps) {
  const { room, standing } = props;
  const { OwnCard, Guide } = phoneOf(room.settings.game);
  const onClose = () => props.onOpen(null);
  switch (props.name) {
    case "card":
      return OwnCard ? <OwnCard {...{ room, standing, onClose }} /> : null;
    case "guide":
      return Guide ? <Guide {...{ room, standing, onClose }} /> : null;
    case "teammate":
      return <AddTeammate seats={props.seats} />;
    case "awake":
      return <AwakeHelp onDone={onClose} />;
    case "menu":
      return <Menu {...props} />;
  }
}

function AwakeHelp({ onDone }: { onDone(): void }) {
  return (
    <div class="panel">
      <h2>{text.phone.awake.title}</h2>
      <p class="card">{text.phone.awake.iphone}</p>
      <p class="card">{text.phone.awake.android}</p>
      <p>{text.phone.awake.reassurance}</p>
      <button type="button" class="button primary" onClick={onDone}>
        {text.phone.practice.done}
      </button>
    </div>
  );
}

interface SwitchProps {
  label: string;
  on?: boolean;
  onChange(on: boolean): void;
}

function Switch({ label, on = false, onChange }: SwitchProps) {
  return (
    <button
      type="button"
      class="button switch"
      role="switch"
      aria-checked={on}
      onClick={() => onChange(!on)}
    >
      {label}
    </button>
  );
}

function Menu(props: PanelProps) {
  const { room, standing, preferences, onPreferences, onOpen, onWait, onLeave } = props;
  const [leaving, setLeaving] = useState(false);
  const available = { speech: canSpeak(), beeps: true, vibration: canVibrate() };
  const cues = (["speech", "beeps", "vibration"] as const).filter((cue) => available[cue]);

  function toggle(cue: keyof Preferences) {
    if (cue === "speech" && !preferences.speech) speak(text.phone.menu.speech);
    onPreferences({ ...preferences, [cue]: !preferences[cue] });
  }

  if (leaving) {
    return (
      <div class="panel">
        <h2>{standing.listed ? text.phone.menu.giveBack : text.phone.menu.reallyLeave}</h2>
        <button type="button" class="button danger" onClick={onLeave}>
          {text.phone.menu.yesLeave}
        </button>
        <button type="button" class="button" onClick={() => setLeaving(false)}>
          {text.common.cancel}
        </button>
      </div>
    );
  }
  return (
    <div class="panel">
      <div class="language-row">
        <h2>{text.phone.room({ code: room.code })}</h2>
        <LanguagePicker />
      </div>
      <Switch label={text.phone.menu.wait} on={standing.needs_time} onChange={onWait} />
      {cues.map((cue) => (
        <Switch
          key={cue}
          label={text.phone.menu[cue]}
          on={preferences[cue]}
          onChange={() => toggle(cue)}
        />
      ))}
      {(preferences.speech || preferences.beeps) && (
        <p class="lobby-count">
          {overridesSilentMode() ? text.common.sound.despite : text.common.sound.check}
        </p>
      )}
      <button type="button" class="button" onClick={() => onOpen("teammate")}>
        <Icon name="plus" />
        {text.phone.join.teammate}
      </button>
      <button type="button" class="phone-link" onClick={() => setLeaving(true)}>
        <Icon name="exit" />
        {text.phone.menu.leave({ name: isolate(standing.name) })}
      </button>
    </div>
  );
}
