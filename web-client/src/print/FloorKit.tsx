import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ServerInfo } from "../generated/protocol";
import { Alert } from "../shared/Alert";
import { fetchServerInfo } from "../shared/api";
import { armyNames } from "../shared/armies";
import { squaresOf } from "../shared/board/geometry";
import { Icon } from "../shared/Icon";
import { publicOrigin } from "../shared/qr/origin";
import { explain } from "../shared/refusal";
import { text as common } from "../text/common";
import { text } from "../text/print";
import { text as rules } from "../text/print-rules";
import { FloorForm } from "./FloorForm";
import "./kit.css";
import { parseOrigin } from "./links";
import { type Floor, UNITS } from "./measures";
import { PosterForm } from "./PosterForm";
import { FloorPlan } from "./sheets/FloorPlan";
import { Poster } from "./sheets/Poster";
import { powerSheets } from "./sheets/PowerSheets";
import { GAMES, type Game, Rules } from "./sheets/Rules";
import { EndSign, ItSign, KingSigns } from "./sheets/Signs";
import { SquareCard } from "./sheets/SquareCard";
import { usePosterRoom } from "./usePosterRoom";

const PARTS = ["poster", "rules", "plan", "signs", "powers", "cards"] as const;
type Part = (typeof PARTS)[number];

/** The choices on one side, and the sheets on the other. Only the sheets are printed. */
export function FloorKit() {
  const [info, setInfo] = useState<ServerInfo | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const [parts, setParts] = useState<readonly Part[]>(PARTS);
  const [floor, setFloor] = useState<Floor>({ size: 8, unit: "m", square: UNITS.m.suggested });
  const [game, setGame] = useState<Game>("tag");
  const [wifi, setWifi] = useState({ network: "", password: "" });
  const [typedAddress, setAddress] = useState<string | null>(null);
  const posterRoom = usePosterRoom();
  const { room } = posterRoom;

  useEffect(() => {
    fetchServerInfo().then(setInfo, (error) => setProblem(explain(error)));
  }, []);
  useEffect(() => {
    setGame(GAMES.find((id) => id === room?.settings.game) ?? game);
    if (room && room.size > floor.size) {
      setFloor({ ...floor, size: room.size });
    }
  }, [room]);

  const best = publicOrigin(info?.addresses ?? [], room?.settings.address ?? null).origin;
  const address = typedAddress ?? best;
  const hasPowers = game === "enchanted";
  const options = (hasPowers && room?.settings.options) || {};
  const armies = armyNames(options);
  const sheets: Record<Part, JSX.Element[]> = {
    poster: [
      <Poster key="poster" origin={parseOrigin(address) ?? best} code={room?.code} wifi={wifi} />,
    ],
    rules: [<Rules key="rules" game={game} />],
    plan: [<FloorPlan key="plan" floor={floor} armies={armies} />],
    signs: [
      ...(game === "tag" ? [<ItSign key="it" />] : []),
      <KingSigns key="red kings" side="red" />,
      <KingSigns key="white kings" side="white" />,
      <EndSign key="red end" side="red" armies={armies} crowns={!hasPowers} />,
      <EndSign key="white end" side="white" armies={armies} crowns={!hasPowers} />,
    ],
    powers: hasPowers ? powerSheets(options) : [],
    cards: squaresOf(floor.size).map((square) => (
      <SquareCard key={square} square={square} size={floor.size} armies={armies} />
    )),
  };
  const chosen = PARTS.filter((part) => parts.includes(part)).flatMap((part) => sheets[part]);

  return (
    <main class="kit">
      <div class="kit-form">
        <Heading sheets={chosen.length} problem={problem} />
        <GameChoice game={game} onChange={setGame} />
        <PosterForm
          {...{ info, game, posterRoom, address, wifi }}
          onAddress={setAddress}
          onWifi={setWifi}
        />
        <FloorForm floor={floor} onChange={setFloor} />
        <PartsForm parts={parts} onChange={setParts} count={(part) => sheets[part].length} />
      </div>
      <section class="kit-sheets" aria-label={text.preview}>
        {chosen}
      </section>
    </main>
  );
}

function Heading({ sheets, problem }: { sheets: number; problem: string | null }) {
  return (
    <>
      <a href="/">{common.product}</a>
      <h1>{text.heading}</h1>
      <p>{text.intro}</p>
      <Alert sentence={problem} />
      <button
        type="button"
        class="button primary big"
        disabled={sheets === 0}
        onClick={() => print()}
      >
        <Icon name="print" />
        {text.print(sheets)}
      </button>
    </>
  );
}

function GameChoice({ game, onChange }: { game: Game; onChange: (game: Game) => void }) {
  return (
    <label class="field">
      {text.game}
      <select
        class="input"
        value={game}
        onChange={(event) => onChange(event.currentTarget.value as Game)}
      >
        {GAMES.map((id) => (
          <option key={id} value={id}>
            {rules.games[id].heading}
          </option>
        ))}
      </select>
    </label>
  );
}

interface PartsProps {
  parts: readonly Part[];
  onChange: (parts: Part[]) => void;
  count: (part: Part) => number;
}

function PartsForm({ parts, onChange, count }: PartsProps) {
  const toggle = (part: Part) =>
    onChange(parts.includes(part) ? parts.filter((other) => other !== part) : [...parts, part]);
  return (
    <fieldset class="card">
      <legend>{text.parts.legend}</legend>
      {PARTS.filter((part) => count(part) > 0).map((part) => (
        <label key={part} class="kit-part">
          <input type="checkbox" checked={parts.includes(part)} onChange={() => toggle(part)} />
          {text.parts[part]}
          <span aria-hidden="true">× {count(part)}</span>
        </label>
      ))}
    </fieldset>
  );
}
