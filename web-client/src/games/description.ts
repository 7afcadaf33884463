// All that the pages know about a game. Each part is the default export of the file of that name in
// the game's folder, such as tag/phone.tsx. Every part and every member may be left out.

import type { ComponentChildren, FunctionComponent, JSX } from "preact";
import type {
  Choice,
  GameInfo,
  Options,
  OrdersBy,
  PieceId,
  Position,
  PowerId,
  Replay,
  RoomView,
  SeatView,
  ServerInfo,
  Side,
  Square,
} from "../generated/protocol";
import type { Lesson, Placer } from "../phone/lessons";
import type { Scene } from "../phone/scene";
import type { Tip } from "../phone/tips";
import type { SeatedView } from "../phone/view";
import type { Section } from "../print/sheets/Rules";
import type { EditsProps } from "../referee/amend/CorrectSheet";
import type { Layout } from "../shared/board/geometry";
import type { Card } from "../shared/cards";
import type { RoomState } from "../shared/link/state";
import type { Count } from "../shared/result";
import type { Asking } from "../shared/seat/asking";
import type { NameOf } from "../shared/seat/names";
import type { Standing } from "../shared/seat/standing";
import type { FrameProps } from "../shared/stage/Stage";
import type { Meaning, Move, Reading } from "../shared/taps/taps";

export interface Description {
  home: {
    /** "How it works", after the picture of where to stand. Two fill the row. */
    pictures?: { title: string; body: string; Picture: FunctionComponent }[];
    /** The options worth offering to two captains, who pass no dashboard. The usual value is first. */
    choices?: { option: string; legend: string; values: { value: string; label: string }[] }[];
  };

  /** A phone.css beside it is loaded after the page's own styles. */
  phone: {
    /** The practice. By default, a step by show of hands and a jump. */
    lessons?(at: Placer): [Lesson, Lesson];
    /** Under the header. */
    Gauge?: FunctionComponent<Pick<SeatedView, "state" | "standing">>;
    /** A button in the lobby, and the panel that it opens. */
    Guide?: FunctionComponent<PanelProps>;
    GuideButton?: FunctionComponent<{ onOpen(): void }>;
    /** The panel that the card in the header opens. */
    OwnCard?: FunctionComponent<PanelProps>;
    /** What surrounds a seat's question, where that is not the small board. */
    around?(question: JSX.Element, view: Omit<SeatedView, "scene">): ComponentChildren;
    Watching?: FunctionComponent<{ view: SeatedView }>;
    /** What is worth saying every time that it applies. By default, `usualTip`. */
    tip?(state: RoomState, standing: Standing, scene: Scene): string | null;
    /** Each is shown once on a phone. They come before the tips of every game. */
    firstTips?(state: RoomState, standing: Standing): Tip[];
    /** For a game in which a king is not simply one who also moves back. */
    kingTip?: Tip;
    /** Further sentences to say aloud. */
    announce?(state: RoomState, standing: Standing, scene: Scene): (string | false | null)[];
    /** By default, captures. */
    tallies?: Count[];
  };

  /** For a captain's board, and that of a referee who records. */
  play: {
    /** A line under the board. */
    Gauge?: FunctionComponent<Pick<FrameProps, "position" | "players">>;
    /** Takes the board's place during a draft. */
    Draft?: FunctionComponent<DraftProps>;
    /** Draws an action that is not yet confirmed, over the board. */
    Preview?: FunctionComponent<PreviewProps>;
    /** What to tap next in an action of several parts. */
    tapHint?(reading: Reading, squares: readonly number[], nameOf: NameOf): string;
    /** Tells apart the choices that end on the same taps. */
    variant?(choice: Choice, squares: readonly number[], nameOf: NameOf): string;
    /** Why a piece cannot be ordered to a square that the server did not offer. */
    whyNot?(piece: PieceId, to: Square, position: Position, players: FrameProps["players"]): string;
  };

  /** For the phone and the dashboard alike. */
  seat: {
    /** The controls for a question that the pad cannot put. */
    question?(asking: Asking): ComponentChildren;
  };

  referee: {
    /** By default, its presets and an input for each flag and number. */
    Settings?: FunctionComponent<{ game: GameInfo }>;
    /** What to ask before a change of game, if that would lose the referee's work. */
    warning?(options: Options): { title: string; detail: string; yes: string } | false;
    /** List items, after the turn and the round. */
    Facts?: FunctionComponent<{ position: Position }>;
    /** Further buttons for a piece in a correction. */
    Edits?: FunctionComponent<EditsProps>;
    /** Its questions need room for a board. */
    asksOnBoard?: boolean;
    SetUp?: Description["stage"]["SetUp"];
  };

  /** For the big screen and the replay. */
  stage: {
    Gauge?: FunctionComponent<Pick<FrameProps, "position" | "players">>;
    /** Above the commentary. `actor` is choosing a move. */
    Spotlight?: FunctionComponent<FrameProps & { step: RoomState["step"]; actor?: PieceId }>;
    /** Takes the board's place while the position is `setting_up`. */
    SetUp?: FunctionComponent<FrameProps & { locked?: (PieceId | undefined)[] }>;
    /** `award` is the title of whoever has the most. By default, jumps. */
    tallies?: (Count & { award: string })[];
  };

  replay: {
    /** A link to the game in another format. `name` is the file's, without its ending. */
    Download?: FunctionComponent<{ replay: Replay; name: string }>;
    /** A file may hold anything. By id, whether each option that `pieces` reads is fit to show. */
    checkOptions?(options: Options): Record<string, boolean>;
  };

  print: {
    /** The rules sheet, as these options set it. */
    rules?(options: Options, by: OrdersBy): Section[];
    /** For its safety box: how to do, without touching, what else this game does to people. */
    safety?(values: { by: OrdersBy }): string;
    signs?(options: Options): JSX.Element[];
    /** What happens at a side's end. By default, the other side is crowned there. */
    atEnd?(own: string, other: string): string;
    /** For a table: what is put on a piece or a square, drawn within 50 units of the origin. */
    markers?(options: Options): JSX.Element[];
    /** Cards to cut apart. `room` is the one that is set to this game, if any. */
    cards?(kit: {
      options: Options;
      room?: RoomView;
      seats?: readonly SeatView[];
      info: ServerInfo | null;
    }): JSX.Element[];
  };

  /** For every page. These are asked of all games, and answer only for what is their own. */
  pieces: {
    cardOf?(id: PowerId, options: Options): Card | undefined;
    /** A side's name, if it is not its colour. */
    armyName?(side: Side, options: Options): string | undefined;
  };
}

export interface DraftProps {
  position: Position;
  players: FrameProps["players"];
  options: Options;
  side: Side;
  /** Empty while it is someone else's pick. */
  choices: readonly Choice[];
  onPick(choice: Choice): void;
}

export interface PreviewProps {
  layout: Layout;
  /** By piece, its square before the action. */
  before: readonly number[];
  actor: PieceId;
  made: Meaning[];
  moves: readonly Move[];
}

export interface PanelProps {
  room: RoomView;
  standing: Standing;
  onClose(): void;
}
