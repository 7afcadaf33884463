import type { Position, Side } from "../../generated/protocol";
import type { Players } from "../board/pieces";
import type { Answerer } from "./input";

interface Props {
  answerer: Answerer;
  shown: Position;
  players: Players;
  /** The colour of the cards. */
  side: Side;
}

/** What a game shows in the board's place during a draft. It takes the pick of any led piece. */
export function DraftTable({ answerer: { state, game, led, act }, shown, players, side }: Props) {
  const { phase, room } = state;
  const picker = room.pause ? undefined : led.find(({ own }) => own.asked && own.choices);
  if (!game.Draft) return null;
  return (
    <game.Draft
      key={phase?.prompt}
      position={shown}
      players={players}
      options={room.settings.options}
      side={side}
      choices={picker?.own.choices ?? []}
      onPick={({ id }) => {
        if (!picker || !phase) return;
        act({ type: "answer", seat: picker.own.seat, prompt: phase.prompt, choice: id });
      }}
    />
  );
}
