import type { ComponentChildren } from "preact";
import type { Description } from "../../games/description";
import type { Command, Position } from "../../generated/protocol";
import type { Layout } from "../../shared/board/geometry";
import type { Gestures } from "../../shared/input/InputBoard";
import type { RoomState } from "../../shared/link/state";
import type { Send } from "../../shared/link/useRoom";
import type { NameOf } from "../../shared/seat/names";
import type { Captain } from "../captains";

/** What each kind of question is drawn from. */
export interface Asked {
  state: RoomState;
  position: Position;
  game: Description["play"];
  /** The captain whom the open phase concerns. */
  captain: Captain;
  /** This device holds both captains. */
  shared: boolean;
  online: boolean;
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
