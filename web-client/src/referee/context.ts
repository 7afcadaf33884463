import { createContext, type FunctionComponent } from "preact";
import { useContext } from "preact/hooks";
import type { AckMessage, Command, SeatId, ServerInfo, Side } from "../generated/protocol";
import type { FullFrame } from "../shared/frames";
import type { RoomState } from "../shared/link/state";
import type { Room } from "../shared/link/useRoom";
import type { PublicOrigin } from "../shared/qr/origin";

/** Asked before something that cannot be taken back. */
export interface Question {
  title: string;
  detail: string;
  yes: string;
  /** The question stays open if this resolves with null, as a refused command does. */
  proceed(): unknown;
}

/** What can lie over the dashboard, one at a time. */
export type SheetRequest =
  | { kind: "menu" | "invite" | "pace" | "move" | "history" }
  | { kind: "add" | "bots" | "remove" | "undo" | "correct" }
  | { kind: "class" | "absent" | "room" | "helper" }
  | { kind: "rules"; Sheet: FunctionComponent }
  | { kind: "seat"; seat: SeatId }
  | { kind: "ticket"; seat: SeatId; ticket: string };

export interface Controls {
  /** The state on the screen now, for code that runs later than the render that made it. */
  latest(): RoomState;
  /**
   * Sends a command. If it is refused, `problem` says why, and this resolves with null. A repeat
   * of the last command, while that is unanswered, is not sent and shares its answer.
   */
  act(command: Command): Promise<AckMessage | null>;
  /** The same, and closes the sheet if the command went through. */
  actAndClose(command: Command): Promise<AckMessage | null>;
  /** It lasts until the referee's next move, a reconnection or, outside a sheet, other news. */
  problem: string | null;
  dismissProblem(): void;
  sheet: SheetRequest | null;
  open(sheet: SheetRequest): void;
  close(): void;
  /** It covers the sheet, which keeps what it holds. */
  question: Question | null;
  ask(question: Question): void;
  answered(question: Question): void;
}

export interface Dashboard extends Controls {
  state: RoomState;
  info: ServerInfo;
  link: Room;
  refereeKey: string;
  /** Where QR codes send other devices. */
  address: PublicOrigin;
  /** The sides' names under the game's theme. */
  armies: Record<Side, string>;
  /** The current game's steps, oldest first. */
  history: FullFrame[];
}

export const DashboardContext = createContext<Dashboard | null>(null);

export function useDashboard(): Dashboard {
  const dashboard = useContext(DashboardContext);
  if (!dashboard) throw new Error("useDashboard needs a <Dashboard> above it");
  return dashboard;
}
