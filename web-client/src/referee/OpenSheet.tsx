import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { SeatId } from "../generated/protocol";
import type { RoomState } from "../shared/link/state";
import { CorrectSheet } from "./amend/CorrectSheet";
import { UndoSheet } from "./amend/UndoSheet";
import { AbsentSheet } from "./class/AbsentSheet";
import { ClassSheet } from "./class/ClassSheet";
import { type SheetRequest, useDashboard } from "./context";
import { HistorySheet } from "./live/History";
import { BotsSheet } from "./lobby/BotsSheet";
import { InviteSheet } from "./lobby/Invite";
import { QuestionSheet } from "./parts/QuestionSheet";
import { HelperSheet } from "./record/HelperSheet";
import { MenuSheet } from "./room/MenuSheet";
import { MoveSheet } from "./room/MoveSheet";
import { RoomSheet } from "./room/RoomSheet";
import { AddSheet } from "./seats/AddSheet";
import { RemoveSheet } from "./seats/RemoveSheet";
import { SeatSheet } from "./seats/SeatSheet";
import { TicketSheet } from "./seats/TicketSheet";
import { PaceSheet } from "./settings/Pace";

const PLAIN_SHEETS = {
  menu: MenuSheet,
  invite: InviteSheet,
  pace: PaceSheet,
  move: MoveSheet,
  history: HistorySheet,
  add: AddSheet,
  bots: BotsSheet,
  remove: RemoveSheet,
  class: ClassSheet,
  absent: AbsentSheet,
  room: RoomSheet,
};

/** Closes the sheet once its subject is gone, as when a seat leaves or the game ends. */
export function OpenSheet() {
  const { state, sheet, question, close } = useDashboard();
  const content = sheet && contentOf(sheet, state);
  useReturnOfFocus();
  useEffect(() => {
    if (sheet && !content) close();
  });
  return (
    <>
      <div hidden={question !== null}>{content}</div>
      {question && <QuestionSheet question={question} />}
    </>
  );
}

/** One sheet may lead to another. After the last, the focus returns to what opened the first. */
function useReturnOfFocus() {
  const [opener] = useState(() => document.activeElement);
  useLayoutEffect(() => {
    // The opener can take the focus only once the dashboard is no longer inert.
    return () => setTimeout(() => opener instanceof HTMLElement && opener.focus());
  }, []);
}

function contentOf(sheet: SheetRequest, { room, seats, position }: RoomState) {
  const seatOf = (id: SeatId) => seats.find((seat) => seat.id === id);
  switch (sheet.kind) {
    case "seat": {
      const seat = seatOf(sheet.seat);
      return seat && <SeatSheet seat={seat} />;
    }
    case "ticket": {
      const seat = seatOf(sheet.seat);
      return seat && <TicketSheet seat={seat} ticket={sheet.ticket} />;
    }
    case "undo":
      return position && position.undoable > 0 && <UndoSheet position={position} />;
    case "correct":
      return position && !position.result && <CorrectSheet position={position} />;
    case "helper":
      return room.settings.orders_by === "pointing" && <HelperSheet />;
    case "rules":
      return room.status === "lobby" && <sheet.Sheet />;
    default: {
      const Plain = PLAIN_SHEETS[sheet.kind];
      return <Plain />;
    }
  }
}
