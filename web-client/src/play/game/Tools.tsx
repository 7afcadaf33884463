import { useLayoutEffect, useRef } from "preact/hooks";
import { linkTo } from "#host";
import type { Proposed, Side } from "../../generated/protocol";
import { armyName } from "../../shared/armies";
import { LanguagePicker } from "../../shared/LanguagePicker";
import { useFresh } from "../../shared/useFresh";
import type { Captain } from "../captains";
import type { Asked } from "../input/asked";
import { Actions } from "./Prompt";

interface ToolsProps {
  asked: Asked;
  captains: readonly Captain[];
  lastMover?: Side;
  turned: boolean;
  onTurnBoard(): void;
}

/** What a captain may do besides moving, and the ways out of the page. */
export function Tools({ asked, captains, lastMover, turned, onTurnBoard }: ToolsProps) {
  const { state, captain, shared, act } = asked;
  const { room, phase, step } = state;
  const [unsure, setUnsure] = useFresh<"resign" | "draw" | null>(
    [room.games, room.status, captain.side].join(),
    null,
  );

  /** With both captains here, it is the last move that is taken back, whoever made it. */
  function proposer(what: Proposed) {
    const able = captains.filter(({ own }) => own.can_propose?.includes(what));
    return able.find(({ side }) => side === lastMover) ?? able[0];
  }
  function propose(what: Proposed) {
    const seat = proposer(what)?.seat;
    if (seat && phase) act({ type: "propose", seat, prompt: phase.prompt, what });
  }

  if (unsure) {
    const side = armyName(captain.side, room.settings.options);
    const resigns = unsure === "resign";
    return (
      <Confirmation
        question={resigns ? text.play.tools.reallyResign({ side }) : text.play.tools.reallyDraw}
        yes={resigns ? text.play.tools.yesResign : text.play.tools.yesDraw}
        onNo={() => setUnsure(null)}
        onYes={() => {
          setUnsure(null);
          if (resigns) act({ type: "resign", seat: captain.seat });
          else propose("draw");
        }}
      />
    );
  }

  const tool = (label: string, enabled: unknown, onClick: () => void) => (
    <button type="button" class="button small" disabled={!enabled} onClick={onClick}>
      {label}
    </button>
  );
  const isOwnSide = captain.own.can_resign || captain.own.can_propose?.length;
  return (
    <div class="tools">
      {room.status === "playing" && Boolean(isOwnSide) && (
        // New buttons after a take-back, so that the guard takes a second tap.
        <div key={step?.cause === "undo" && step.index} class="tools-buttons">
          {tool(text.play.tools.takeBack, proposer("take_back"), () => propose("take_back"))}
          {tool(text.play.tools.draw, proposer("draw"), () =>
            shared ? setUnsure("draw") : propose("draw"),
          )}
          {tool(text.play.tools.resign, captain.own.can_resign, () => setUnsure("resign"))}
        </div>
      )}
      <div class="tools-links">
        <button type="button" aria-pressed={turned} onClick={onTurnBoard}>
          {text.play.tools.turnBoard}
        </button>
        <a href={linkTo(`/${room.code}/watch`)} target="_blank" rel="noopener">
          {text.play.tools.watch}
        </a>
        <a href={linkTo("/")}>{text.common.start}</a>
        <LanguagePicker />
      </div>
    </div>
  );
}

function Confirmation(props: { question: string; yes: string; onYes(): void; onNo(): void }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.querySelector("button")?.focus(), []);
  return (
    <div ref={box} class="tools notice" role="alertdialog" aria-label={props.question}>
      <p>{props.question}</p>
      <Actions
        actions={[
          { label: text.common.cancel, onTap: props.onNo },
          { label: props.yes, primary: true, onTap: props.onYes },
        ]}
      />
    </div>
  );
}
