import { useState } from "preact/hooks";
import { dayAfter } from "../../shared/date";
import { ForOtherDevices } from "../../shared/ForOtherDevices";
import { useDashboard } from "../context";
import { Sheet } from "../parts/Sheet";
import { Switch } from "../parts/Switch";

/** What matters for a room that is used again and again. */
export function RoomSheet() {
  const { state, info, act, actAndClose } = useDashboard();
  const { settings, keeping = "joined" } = state.room;
  const [name, setName] = useState(settings.name ?? "");
  const submit = (event: Event) => {
    event.preventDefault();
    actAndClose({ type: "configure", name });
  };
  const footer = (
    <button type="submit" form="room-name" class="button primary">
      {text.referee.done}
    </button>
  );
  return (
    <Sheet title={text.setup.room.title} footer={footer}>
      <form id="room-name" onSubmit={submit}>
        <label class="field">
          {text.setup.room.name}
          <input
            class="input"
            data-first
            dir="auto"
            autocomplete="off"
            placeholder={text.setup.room.example}
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
      </form>
      <Switch
        label={text.setup.room.keep}
        hint={text.setup.room.until({ date: dayAfter(info.keep_seconds?.[keeping] ?? 0) })}
        on={settings.keep === true}
        onChange={(keep) => act({ type: "configure", keep })}
      />
      <Switch
        label={text.setup.room.rotate}
        hint={text.setup.room.rotateHint}
        on={settings.rotate === true}
        onChange={(rotate) => act({ type: "configure", rotate })}
      />
      <ForOtherDevices>
        <Switch
          label={text.setup.room.guessing}
          hint={text.setup.room.guessingHint}
          on={settings.guessing === true}
          onChange={(guessing) => act({ type: "configure", guessing })}
        />
      </ForOtherDevices>
      <Switch
        label={text.setup.room.pictures}
        hint={text.setup.room.picturesHint}
        on={settings.pictures === true}
        onChange={(pictures) => act({ type: "configure", pictures })}
      />
    </Sheet>
  );
}
