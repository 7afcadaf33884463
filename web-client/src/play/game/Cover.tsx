import type { ComponentChildren } from "preact";
import type { Options, Side } from "../../generated/protocol";
import { armyName } from "../../shared/armies";
import { SideMark } from "../../shared/SideMark";

interface CoverProps {
  side: Side;
  options: Options;
  onLift(): void;
  /** Only what both may see. */
  children: ComponentChildren;
}

/** Comes before each secret on a device that both captains hold. */
export function Cover({ side, options, onLift, children }: CoverProps) {
  const army = armyName(side, options);
  return (
    <div class="cover">
      <div role="alert">
        <h1>
          <SideMark side={side} /> {text.play.cover.title({ side: army })}
        </h1>
      </div>
      <p>{text.play.cover.hint}</p>
      <button type="button" class="button sunny" onClick={onLift}>
        {text.play.cover.lift({ side: army })}
      </button>
      {children}
    </div>
  );
}
