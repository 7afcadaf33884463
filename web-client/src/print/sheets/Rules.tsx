import type { Options } from "../../generated/protocol";
import { text } from "../../text/print-rules";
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
  const { heading, note } = text.games[game];
  return (
    <article class="sheet rules">
      <header>
        <h2>{heading}</h2>
        <p>{text.lead}</p>
      </header>
      {RULE_BOOK[game](options).map((section) => (
        <Points key={section.heading} {...section} />
      ))}
      <Points class="rules-safety" {...text.safety} />
      <p class="rules-note">{note}</p>
    </article>
  );
}
