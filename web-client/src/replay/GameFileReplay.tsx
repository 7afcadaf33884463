import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { fetchGameOfFile } from "#host";
import type { GameFile, Replay } from "../generated/protocol";
import { explain } from "../shared/refusal";
import { GameList } from "./GameList";
import { playersIn, wordProblem } from "./game-file";
import { Viewer } from "./Viewer";

/** A PDN file that the server has checked, and the game of it that is on show. */
export interface OpenGameFile {
  games: GameFile;
  pdn: Blob;
  shown?: { number: number; replay: Replay };
}

export const isLoneGame = ({ games, legal }: GameFile) => games === 1 && legal === 1;

export async function fetchShown(pdn: Blob, number: number): Promise<OpenGameFile["shown"]> {
  const replay = await fetchGameOfFile(pdn, number);
  // The scoreboard shows a position's `number`, which here is the game's place in the file.
  for (const { position } of replay.frames) position.number = number;
  return { number, replay };
}

interface Props extends OpenGameFile {
  name: string;
  tools: ComponentChildren;
  /** Makes an entry in the browser's history. */
  onShow(shown: OpenGameFile["shown"]): void;
}

/** A PDN file: the list of its games, or one of them. */
export function GameFileReplay({ name, games, pdn, shown, tools, onShow }: Props) {
  const [failure, setFailure] = useState<string | null>(null);
  const asked = useRef(0);

  /** Of several games that are asked for before the first arrives, only the last opens. */
  function open(number: number) {
    const turn = ++asked.current;
    setFailure(null);
    fetchShown(pdn, number).then(
      (game) => turn === asked.current && onShow(game),
      (error) => setFailure(explain(error)),
    );
  }

  const problem = games.problems.find(({ game }) => game === shown?.number);
  const viewerTools = () => (
    <>
      {problem && <p class="problem">{wordProblem(problem)}</p>}
      {!isLoneGame(games) && (
        <button type="button" class="button small" onClick={() => history.back()}>
          {text.replay.file.allGames}
        </button>
      )}
      {tools}
    </>
  );
  return (
    <>
      <GameList hidden={shown !== undefined} onOpen={open} {...{ name, games, failure, tools }} />
      {shown && (
        <Viewer
          key={shown.number}
          replay={shown.replay}
          title={playersIn(shown.replay.heading) ?? text.replay.game({ game: shown.number })}
          linked={false}
          tools={viewerTools}
        />
      )}
    </>
  );
}
