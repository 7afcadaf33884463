import { useState } from "preact/hooks";
import { hostWords } from "#host";
import type { SeatId, Square } from "../../generated/protocol";
import { Board } from "../../shared/board/Board";
import { lobbyPieces } from "../../shared/board/pieces";
import { Choices } from "../../shared/Choices";
import { cardOf } from "../../shared/cards";
import { Lawn, Person } from "../../shared/Lawn";
import { useDashboard } from "../context";
import { ReadOut } from "../live/ReadOut";
import { Action } from "../parts/Action";
import { Panel } from "../parts/Panel";
import { LeftOut } from "../seats/LeftOut";
import { Roster } from "../seats/Roster";
import { Suggestion } from "../settings/Presets";

const VIEWS = [
  { value: "list", label: text.setup.teams.list },
  { value: "board", label: text.setup.teams.board },
];

export function Teams() {
  const { room, seats } = useDashboard().state;
  const isEmpty = seats.length === 0;
  const [view, setView] = useState("list");
  const Sides = view === "list" || room.wait_beside ? Roster : SquareTrade;
  const views = !isEmpty && !room.wait_beside && (
    <Choices plain legend={text.setup.teams.view} options={VIEWS} value={view} onChange={setView} />
  );
  return (
    <Panel step={2} title={text.setup.teams.title} class="lobby-teams" aside={views}>
      <TeamTools />
      {isEmpty ? (
        <NobodyYet />
      ) : (
        <div class="dash-stack">
          <Suggestion />
          <LeftOut />
          <Sides />
          {room.settings.orders_by !== "pointing" && <ReadOut />}
        </div>
      )}
    </Panel>
  );
}

function NobodyYet() {
  return (
    <div class="lobby-empty">
      <p>{text.referee.roster.empty}</p>
      <Lawn>
        <Person side="red" x={88} y={146} arms="raised" />
        <Person side="white" x={212} y={146} arms="up" />
      </Lawn>
    </div>
  );
}

function TeamTools() {
  const { state, act, open } = useDashboard();
  const hasPlayers = state.seats.length > 0;
  return (
    <div class="dash-cluster lobby-tools">
      <Action glyph="plus" look="small" onPress={() => open({ kind: "add" })}>
        {hostWords().addOne}
      </Action>
      <Action glyph="cone" look="small" onPress={() => open({ kind: "bots" })}>
        {text.setup.bots.open}
      </Action>
      {hasPlayers && (
        <>
          <Action glyph="shuffle" look="small" onPress={() => act({ type: "shuffle" })}>
            {text.setup.teams.shuffle}
          </Action>
          <Action glyph="balance" look="small" onPress={() => act({ type: "balance" })}>
            {text.setup.teams.balance}
          </Action>
          <Action glyph="bin" look="small" onPress={() => open({ kind: "remove" })}>
            {text.setup.teams.remove}
          </Action>
        </>
      )}
    </div>
  );
}

/** The starting position, on which two taps make two players trade squares. */
function SquareTrade() {
  const { state, armies, act } = useDashboard();
  const [pickedId, setPickedId] = useState<SeatId>();
  const { powers_by_square = [], settings } = state.room;
  const powers = powers_by_square.map((id) => cardOf(id, settings.options));
  const pieces = lobbyPieces(state.seats).map((piece) => ({
    ...piece,
    power: powers[piece.square - 1],
  }));
  const picked = pieces.find((piece) => piece.id === pickedId);

  const tap = (square: Square) => {
    const tapped = pieces.find((piece) => piece.square === square);
    setPickedId(picked ? undefined : tapped?.id);
    if (picked && tapped && tapped !== picked) {
      act({ type: "place", seat: picked.id, side: tapped.side, square });
    }
  };
  return (
    <div class="dash-stack lobby-board">
      <p class="dash-centred" role="status">
        {picked ? text.setup.teams.pickPartner({ name: picked.name }) : text.setup.teams.pickPlayer}
      </p>
      <Board
        size={state.room.size}
        pieces={pieces}
        armies={armies}
        highlight={picked?.id}
        tappable={pieces.map((piece) => piece.square).sort((a, b) => a - b)}
        onTap={tap}
      />
    </div>
  );
}
