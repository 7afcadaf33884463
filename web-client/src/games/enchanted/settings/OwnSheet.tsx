import { useState } from "preact/hooks";
import type { OwnPower } from "../../../generated/protocol";
import { useDashboard } from "../../../referee/context";
import { Action } from "../../../referee/parts/Action";
import { Sheet } from "../../../referee/parts/Sheet";
import { useOptions } from "../../../referee/settings/useOptions";
import { isolate } from "../../../shared/isolate";
import { cardOf, ownPowers } from "../cards/cards";
import { PowerCard } from "../cards/PowerCard";
import { OwnPowerForm } from "./OwnPowerForm";
import { freeId, withoutPower, withPower } from "./own-powers";

/** The referee's own powers, or the form for one of them. */
export function OwnSheet() {
  const { dismissProblem, ask, latest } = useDashboard();
  const { options, change } = useOptions();
  const [edited, setEdited] = useState<OwnPower | null>(null);
  const known = ownPowers(options);
  const edit = (power: OwnPower | null) => {
    dismissProblem();
    setEdited(power);
  };
  if (edited) {
    const store = async (power: OwnPower) => {
      if (await change(withPower(options, power))) setEdited(null);
    };
    const others = known.filter(({ id }) => id !== edited.id);
    return (
      <OwnPowerForm initial={edited} others={others} onSave={store} onCancel={() => edit(null)} />
    );
  }

  const remove = ({ id, name }: OwnPower) =>
    ask({
      ...{
        ...text.powerSetup.own.confirmRemove,
        title: text.powerSetup.own.confirmRemove.title({ name: isolate(name) }),
      },
      proceed: () => change(withoutPower(latest().room.settings.options, id)),
    });
  const id = freeId(known);
  const footer = (
    <Action
      glyph="plus"
      look="primary"
      disabled={!id}
      onPress={() => id && edit({ id, name: "", sentence: "", parts: [] })}
    >
      {text.powerSetup.own.add}
    </Action>
  );
  return (
    <Sheet title={text.powerSetup.own.title} footer={footer}>
      <p>{text.powerSetup.own.intro}</p>
      {known.map((power) => (
        <fieldset key={power.id} class="dash-stack own-power" aria-label={power.name}>
          <PowerCard card={cardOf(power.id, options)} />
          <div class="dash-cluster">
            <Action glyph="pencil" look="small" onPress={() => edit(power)}>
              {text.powerSetup.own.edit}
            </Action>
            <Action glyph="bin" look="small dash-risky" onPress={() => remove(power)}>
              {text.powerSetup.own.remove}
            </Action>
          </div>
        </fieldset>
      ))}
    </Sheet>
  );
}
