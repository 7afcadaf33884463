import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { fetchServerInfo, linkTo, reachesOthers } from "#host";
import { GAMES, type Game } from "../generated/games/list";
import { printOf } from "../generated/games/print";
import type { Options, ServerInfo } from "../generated/protocol";
import { Alert } from "../shared/Alert";
import { readFragment } from "../shared/address";
import { armyNames } from "../shared/armies";
import { squaresOf } from "../shared/board/geometry";
import { Choices } from "../shared/Choices";
import { ForOtherDevices } from "../shared/ForOtherDevices";
import { Icon } from "../shared/Icon";
import { LanguagePicker } from "../shared/LanguagePicker";
import { publicOrigin } from "../shared/qr/origin";
import { explain } from "../shared/refusal";
import { SIZE_CHOICES } from "../shared/room-choices";
import { FloorForm } from "./FloorForm";
import { FLOOR_PARTS, type Part, PartsForm, TABLE_PARTS } from "./PartsForm";
import { TableBoard, tokenSheets } from "./sheets/Table";
import { Tick } from "./Tick";
import "./kit.css";
import { bibNumbers } from "../shared/bibs";
import { parseOrigin } from "./links";
import { type Floor, UNITS } from "./measures";
import { PosterForm } from "./PosterForm";
import { RoomSize } from "./RoomSize";
import { bibSheets } from "./sheets/Bibs";
import { FloorPlan } from "./sheets/FloorPlan";
import { Poster } from "./sheets/Poster";
import { Rules } from "./sheets/Rules";
import { EndSign, KingSigns } from "./sheets/Signs";
import { SquareCard } from "./sheets/SquareCard";
import { usePosterRoom } from "./usePosterRoom";

function usualOptions(game: Game, info: ServerInfo | null): Options | undefined {
  const specs = info?.games.find(({ id }) => id === game)?.options;
  return specs && Object.assign({}, ...specs.map((spec) => ({ [spec.id]: spec.default })));
}

/** What the link to this page asks for, as `#on=table&game=tag&size=8`. */
function readWish() {
  return {
    isTable: readFragment("on") === "table",
    game: GAMES.find((id) => id === readFragment("game")) ?? GAMES[0],
    size: SIZE_CHOICES.find(({ value }) => String(value) === readFragment("size"))?.value ?? 8,
  };
}

/** The choices on one side, and the sheets on the other. Only the sheets are printed. */
export function FloorKit() {
  const [info, setInfo] = useState<ServerInfo | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const [wish] = useState(readWish);
  const [isTable, setTable] = useState(wish.isTable);
  const [leftOut, setLeftOut] = useState<readonly Part[]>([]);
  const offered: readonly Part[] = isTable ? TABLE_PARTS : FLOOR_PARTS;
  const parts = offered.filter((part) => !leftOut.includes(part));
  const [floor, setFloor] = useState<Floor>({
    size: wish.size,
    unit: "m",
    square: UNITS.m.suggested,
  });
  const [game, setGame] = useState<Game>(wish.game);
  const [wifi, setWifi] = useState({ network: "", password: "" });
  const [typedAddress, setAddress] = useState<string | null>(null);
  const posterRoom = usePosterRoom();
  const { room, seats } = posterRoom;
  const [wantsPictures, setPictures] = useState<boolean>();
  const pictures = wantsPictures ?? room?.settings.pictures === true;
  const [commitments, setCommitments] = useState(0);
  const hasFloor = parts.includes("plan") || parts.includes("cards") || parts.includes("board");
  const commitToFloor = () => hasFloor && setCommitments((count) => count + 1);
  const printing = () => room && commitToFloor();

  useEffect(() => {
    fetchServerInfo().then(setInfo, (error) => setProblem(explain(error)));
  }, []);
  useEffect(() => {
    setGame(GAMES.find((id) => id === room?.settings.game) ?? game);
  }, [room?.code, room?.settings.game]);
  useEffect(() => {
    if (room && (room.size > floor.size || room.settings.size || room.laid_out)) {
      setFloor({ ...floor, size: room.size });
    }
  }, [room?.code, room?.size]);
  useEffect(() => {
    if (room) setTable(room.settings.played_on === "table");
  }, [room?.code, room?.settings.played_on]);
  // The browser's own Print command counts as much as the page's button.
  useEffect(() => {
    addEventListener("beforeprint", printing);
    return () => removeEventListener("beforeprint", printing);
  }, [hasFloor, room]);

  const best = publicOrigin(info?.addresses ?? [], room?.settings.address ?? null).origin;
  const address = typedAddress ?? best;
  const { signs, atEnd, cards, markers } = printOf(game);
  const itsRoom = room?.settings.game === game ? room : undefined;
  const known = itsRoom?.settings.options ?? usualOptions(game, info);
  const options = known ?? {};
  const armies = armyNames(options);
  const by = room?.settings.orders_by ?? (reachesOthers ? "phones" : "pointing");
  const sheets: Record<Part, JSX.Element[]> = {
    poster: reachesOthers
      ? [
          <Poster
            key="poster"
            origin={parseOrigin(address) ?? best}
            code={room?.code}
            wifi={wifi}
          />,
        ]
      : [],
    rules: known ? [<Rules key="rules" game={game} options={known} by={by} />] : [],
    board: [<TableBoard key="board" size={floor.size} armies={armies} />],
    tokens: tokenSheets(
      floor.size,
      info?.max_per_side?.[floor.size] ?? 0,
      markers?.(options) ?? [],
    ),
    plan: [<FloorPlan key="plan" floor={floor} armies={armies} />],
    signs: [
      ...(signs?.(options) ?? []),
      <KingSigns key="red kings" side="red" army={armies.red} />,
      <KingSigns key="white kings" side="white" army={armies.white} />,
      <EndSign key="red end" side="red" armies={armies} atEnd={atEnd} />,
      <EndSign key="white end" side="white" armies={armies} atEnd={atEnd} />,
    ],
    bibs: bibSheets(bibNumbers(seats)),
    powers: cards?.({ options, room: itsRoom, seats, info }) ?? [],
    cards: squaresOf(floor.size).map((square) => (
      <SquareCard
        key={square}
        square={square}
        size={floor.size}
        armies={armies}
        hasPicture={pictures}
      />
    )),
  };
  const chosen = parts.flatMap((part) => sheets[part]);

  return (
    <main class="kit">
      <div class="kit-form">
        <Heading isTable={isTable} sheets={chosen.length} problem={problem} onPrint={printing} />
        <GameChoice game={game} onChange={setGame} />
        <Choices
          legend={text.setup.playedOn.legend}
          options={[
            { value: false, label: text.setup.playedOn.floor },
            { value: true, label: text.setup.playedOn.table },
          ]}
          value={isTable}
          onChange={setTable}
        />
        {!isTable && (
          <ForOtherDevices>
            <PosterForm
              {...{ info, posterRoom, address, wifi }}
              onCreate={async (hostKey) =>
                (await posterRoom.create(game, hostKey)) && commitToFloor()
              }
              onAddress={setAddress}
              onWifi={setWifi}
            />
          </ForOtherDevices>
        )}
        <FloorForm floor={floor} isTable={isTable} onChange={setFloor}>
          {(room || (!isTable && reachesOthers)) && (
            <RoomSize size={floor.size} {...{ posterRoom, commitments, pictures }} />
          )}
          {!isTable && (
            <Tick label={text.setup.room.pictures} on={pictures} onChange={setPictures} />
          )}
        </FloorForm>
        <PartsForm
          offered={offered}
          leftOut={leftOut}
          onChange={setLeftOut}
          count={(part) => sheets[part].length}
        />
      </div>
      <section class="kit-sheets" aria-label={text.print.preview}>
        {chosen}
      </section>
    </main>
  );
}

interface HeadingProps {
  isTable: boolean;
  sheets: number;
  problem: string | null;
  onPrint: () => void;
}

function Heading({ isTable, sheets, problem, onPrint }: HeadingProps) {
  return (
    <>
      <div class="language-row">
        <a href={linkTo("/")}>{text.common.product}</a>
        <LanguagePicker />
      </div>
      <h1>{isTable ? text.print.table.heading : text.print.heading}</h1>
      <p>{isTable ? text.print.table.intro : text.print.intro}</p>
      <Alert sentence={problem} />
      <button
        type="button"
        class="button primary big"
        disabled={sheets === 0}
        onClick={() => {
          onPrint();
          print();
        }}
      >
        <Icon name="print" />
        {text.print.print({ sheets })}
      </button>
    </>
  );
}

function GameChoice({ game, onChange }: { game: Game; onChange: (game: Game) => void }) {
  return (
    <label class="field">
      {text.print.game}
      <select
        class="input"
        value={game}
        onChange={(event) => onChange(event.currentTarget.value as Game)}
      >
        {GAMES.map((id) => (
          <option key={id} value={id}>
            {text.games[id].name}
          </option>
        ))}
      </select>
    </label>
  );
}
