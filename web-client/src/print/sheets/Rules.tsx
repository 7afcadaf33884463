import type { Game } from "../../generated/games/list";
import { printOf } from "../../generated/games/print";
import type { Options, OrdersBy } from "../../generated/protocol";
import { sentences } from "../../shared/wording";
import "./rules.css";

/** A point that is `false` does not apply. */
export interface Section {
  heading: string;
  points: (string | false)[];
}

export const jumping = (options: Options) =>
  options.forced_capture ? text.rules.mustJump : text.rules.mayJump;

function Points(props: Section & { class?: string }) {
  return (
    <div class={props.class}>
      <h3>{props.heading}</h3>
      <ul>{props.points.map((point) => point && <li key={point}>{point}</li>)}</ul>
    </div>
  );
}

export function Rules({ game, options, by }: { game: Game; options: Options; by: OrdersBy }) {
  const print = printOf(game);
  const safety = text.rules.safety;
  return (
    <article class="sheet rules">
      <header>
        <h2>{text.games[game].name}</h2>
        <p>{text.rules.lead({ by })}</p>
      </header>
      {print.rules?.(options, by).map((section) => (
        <Points key={section.heading} {...section} />
      ))}
      <Points
        class="rules-safety"
        heading={safety.heading}
        points={[
          safety.points.touch,
          sentences([safety.points.jump, print.safety?.({ by })]),
          safety.points.out,
          safety.points.look,
        ]}
      />
      <p class="rules-note">{text.rules.games[game].note}</p>
    </article>
  );
}
