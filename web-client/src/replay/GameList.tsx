import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { GameFile, GameHeading, GameProblem } from "../generated/protocol";
import { canBegin, occasionIn, playersIn, wordProblem } from "./game-file";
import "./game-list.css";

const RESULTS = { red: "1–0", white: "0–1", draw: "½–½" };
const GAMES_AT_ONCE = 60;
const PROBLEMS_AT_ONCE = 5;

interface Props {
  name: string;
  games: GameFile;
  /** While a game is on show. The list comes back as it was left. */
  hidden: boolean;
  failure: string | null;
  tools: ComponentChildren;
  onOpen(game: number): void;
}

interface Entry {
  number: number;
  heading: GameHeading;
  problem: GameProblem | undefined;
}

function entriesOf({ games, headings, problems }: GameFile): Entry[] {
  const byGame = new Map(problems.map((problem) => [problem.game, problem]));
  return Array.from({ length: games }, (_, index) => ({
    number: index + 1,
    heading: headings[index] ?? {},
    problem: byGame.get(index + 1),
  }));
}

function matches({ number, heading }: Entry, search: string): boolean {
  const words = `${playersIn(heading) ?? ""} ${occasionIn(heading)}`.toLowerCase();
  const isFound = (word: string) => word === String(number) || words.includes(word);
  return search.toLowerCase().split(/\s+/).every(isFound);
}

export function GameList({ name, games, hidden, failure, tools, onOpen }: Props) {
  const [search, setSearch] = useState("");
  const entries = useMemo(() => entriesOf(games), [games]);
  const found = entries.filter((entry) => matches(entry, search));
  const opener = useRef<Element | null>(null);
  const open = (game: number) => {
    opener.current = document.activeElement;
    onOpen(game);
  };
  useLayoutEffect(() => {
    if (hidden) scrollTo(0, 0);
    else if (opener.current instanceof HTMLElement) opener.current.focus();
  }, [hidden]);

  return (
    <main class="game-list" hidden={hidden}>
      <header>
        <div>
          <h1>{name}</h1>
          <p>{text.replay.file.summary({ games: games.games, legal: games.legal })}</p>
        </div>
        {!hidden && tools}
      </header>
      {failure && (
        <p class="problem game-list-failure" role="alert">
          {failure}
        </p>
      )}
      {games.problems.length > 0 && <Problems problems={games.problems} onOpen={open} />}
      {games.games > 1 && (
        <input
          class="input"
          type="search"
          aria-label={text.replay.file.search}
          placeholder={text.replay.file.search}
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      )}
      <p role="status">
        {found.length < entries.length && text.replay.file.found({ games: found.length })}
      </p>
      <Paged key={search} class="game-rows" items={found} atOnce={GAMES_AT_ONCE}>
        {(entry) => <GameRow key={entry.number} {...entry} onOpen={open} />}
      </Paged>
    </main>
  );
}

function Problems({ problems, onOpen }: { problems: GameProblem[] } & Pick<Props, "onOpen">) {
  return (
    <section
      class="problem game-problems"
      aria-label={text.replay.file.problems({ count: problems.length })}
    >
      <h2>{text.replay.file.problems({ count: problems.length })}</h2>
      <Paged items={problems} atOnce={PROBLEMS_AT_ONCE}>
        {(problem) => (
          <li key={problem.game}>
            <p>{wordProblem(problem)}</p>
            {canBegin(problem) && (
              <button type="button" class="button small" onClick={() => onOpen(problem.game)}>
                {text.replay.file.openUpTo}
              </button>
            )}
          </li>
        )}
      </Paged>
    </section>
  );
}

function GameRow({ number, heading, problem, onOpen }: Entry & Pick<Props, "onOpen">) {
  return (
    <li>
      <button
        type="button"
        class={problem ? "game-row game-row-bad" : "game-row"}
        disabled={!canBegin(problem)}
        onClick={() => onOpen(number)}
      >
        <b>{number}</b>{" "}
        <span>
          <strong>{playersIn(heading) ?? text.replay.game({ game: number })}</strong>{" "}
          <small>
            {[occasionIn(heading), problem && text.replay.file.faulty].filter(Boolean).join(" · ")}
          </small>
        </span>{" "}
        {heading.result && RESULTS[heading.result]}
      </button>
    </li>
  );
}

interface PagedProps<Item> {
  items: Item[];
  atOnce: number;
  class?: string;
  children(item: Item): JSX.Element;
}

/** A file may hold many thousands of games, so a list shows some, and doubles on request. */
function Paged<Item>({ items, atOnce, children, ...props }: PagedProps<Item>) {
  const [count, setCount] = useState(atOnce);
  return (
    <>
      <ul class={props.class}>{items.slice(0, count).map(children)}</ul>
      {items.length > count && (
        <button type="button" class="button small" onClick={() => setCount(2 * count)}>
          {text.replay.file.more({ count: Math.min(count, items.length - count) })}
        </button>
      )}
    </>
  );
}
