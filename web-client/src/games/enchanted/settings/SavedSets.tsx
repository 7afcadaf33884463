import { useState } from "preact/hooks";
import { useDashboard } from "../../../referee/context";
import { Action } from "../../../referee/parts/Action";
import { Fold } from "../../../referee/parts/Fold";
import { Glyph } from "../../../referee/parts/Glyph";
import { useOptions } from "../../../referee/settings/useOptions";
import { Alert } from "../../../shared/Alert";
import { isolate } from "../../../shared/isolate";
import { load, remembers, save } from "../../../shared/storage";
import { ownPowers } from "../cards/cards";
import { type Assignment, adopted } from "./assignment";

const STORE = "power-sets";
const LONGEST_NAME = 40;

type SavedSet = Assignment & { name: string };

interface Props {
  current: Assignment;
  onUse(assignment: Assignment): void;
}

/** Assignments that this browser keeps. */
export function SavedSets({ current, onUse }: Props) {
  const { ask } = useDashboard();
  const { options } = useOptions();
  const [sets, setSets] = useState(() => load<SavedSet[]>(STORE, []));
  const [typed, setTyped] = useState("");
  const [hasNoRoom, setHasNoRoom] = useState(false);

  // Read afresh, since another tab may have saved a set meanwhile.
  const without = (name: string) => load<SavedSet[]>(STORE, []).filter((set) => set.name !== name);
  const keep = (kept: SavedSet[]) => {
    save(STORE, kept);
    setSets(kept);
  };
  const submit = (event: Event) => {
    event.preventDefault();
    const name = typed.trim();
    const proceed = () => {
      keep([...without(name), { ...current, name }]);
      setTyped("");
    };
    if (sets.some((set) => set.name === name))
      ask({
        ...{
          ...text.powerSetup.sets.confirmReplace,
          title: text.powerSetup.sets.confirmReplace.title({ name: isolate(name) }),
        },
        proceed,
      });
    else proceed();
  };
  const forget = (name: string) =>
    ask({
      ...{
        ...text.powerSetup.sets.confirmForget,
        title: text.powerSetup.sets.confirmForget.title({ name: isolate(name) }),
      },
      proceed: () => keep(without(name)),
    });
  const apply = (set: SavedSet) => {
    const assignment = adopted(set, ownPowers(options));
    setHasNoRoom(!assignment);
    if (assignment) onUse(assignment);
  };

  return (
    <Fold title={text.powerSetup.sets.title}>
      {sets.map((set) => (
        <div key={set.name} class="dash-pair saved-set">
          <Action look="small" onPress={() => apply(set)}>
            {text.powerSetup.sets.use({ name: set.name })}
          </Action>
          <button
            type="button"
            class="button small dash-risky"
            aria-label={text.powerSetup.sets.forget({ name: set.name })}
            onClick={() => forget(set.name)}
          >
            <Glyph name="bin" />
          </button>
        </div>
      ))}
      {hasNoRoom && <Alert sentence={text.powerSetup.sets.noRoom} />}
      <form class="dash-pair saved-set" onSubmit={submit}>
        <label class="field">
          {text.powerSetup.sets.name}
          <input
            class="input"
            autocomplete="off"
            maxLength={LONGEST_NAME}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class="button" disabled={typed.trim() === ""}>
          {text.powerSetup.sets.save}
        </button>
      </form>
      <p class="dash-hint">
        {remembers() ? text.powerSetup.sets.hint : text.powerSetup.sets.notKept}
      </p>
    </Fold>
  );
}
