import type { Options } from "../../generated/protocol";
import { type Game, RULE_BOOK, type Section } from "../rule-book";
import "./rules.css";

function Points(props: Section & { class?: string }) {
  return (
    <div class={props.class}>
      <h3>{props.heading}</h3>
      <ul>{props.points.map((point) => point && <li key={point}>{point}</li>)}</ul>
    </div>
  );
}

export function Rules({ game, options }: { game: Game; options: Options }) {
  const { heading, note } = text.rules.games[game];
  const safety = text.rules.safety;
  return (
    <article class="sheet rules">
      <header>
        <h2>{heading}</h2>
        <p>{text.rules.lead}</p>
      </header>
      {RULE_BOOK[game](options).map((section) => (
        <Points key={section.heading} {...section} />
      ))}
      <Points
        class="rules-safety"
        heading={safety.heading}
        points={[safety.points.touch, safety.points.jump, safety.points.out, safety.points.look]}
      />
      <p class="rules-note">{note}</p>
    </article>
  );
}
