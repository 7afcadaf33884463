import type { ComponentChildren } from "preact";
import type { Description } from "../../games/description";
import type { Command, OwnSeat, PieceId, Position } from "../../generated/protocol";
import type { Layout } from "../board/geometry";
import type { RoomState } from "../link/state";
import type { Send } from "../link/useRoom";
import type { NameOf } from "../seat/names";
import type { Gestures } from "./InputBoard";

/** A piece that is answered for on the board. */
export interface Led {
  piece: PieceId;
  own: OwnSeat;
}

/** Whoever answers for many pieces on one board: a captain, or a referee who records. */
export interface Answerer {
  state: RoomState;
  position: Position;
  game: Description["play"];
  led: readonly Led[];
  /** It tells what people did on the floor, and so needs no hand up to answer. */
  records?: boolean;
  nameOf: NameOf;
  /** Sends a command, shows any refusal, and resolves with whether it was taken. */
  act(command: Command): Promise<boolean>;
  /** Sends a command, and leaves its reply or refusal to the caller. */
  request: Send;
}

export interface Action {
  label: string;
  primary?: boolean;
  disabled?: boolean;
  onTap(): void;
}

/** How a question is put: on the board, and in the words and buttons beside it. */
export interface Input {
  title: string;
  hint?: string;
  /** The hint says what is wrong. */
  warns?: boolean;
  actions?: (Action | false | undefined)[];
  gestures?: Gestures;
  /** Shown in the public one's place: a preview, or a secret. */
  position?: Position;
  overlay?(layout: Layout): ComponentChildren;
}
