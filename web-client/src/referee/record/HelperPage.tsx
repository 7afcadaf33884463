import type { Position, Side } from "../../generated/protocol";
import { armyName } from "../../shared/armies";
import { DraftTable } from "../../shared/input/DraftTable";
import { PawnCard } from "../../shared/input/PawnCard";
import { LanguagePicker } from "../../shared/LanguagePicker";
import { LinkBanner } from "../../shared/link/LinkBanner";
import { isBeingRecorded, type RoomState } from "../../shared/link/state";
import { type Room, useRoom } from "../../shared/link/useRoom";
import { SideMark } from "../../shared/SideMark";
import { useWakeLock } from "../../shared/useWakeLock";
import { Connecting, Gate } from "../Gate";
import { Action } from "../parts/Action";
import { InputActions } from "./InputActions";
import { Prompt } from "./Prompt";
import { RecordBoard } from "./RecordBoard";
import "./record.css";
import { useRecorder } from "./useRecorder";

interface Props {
  code: string;
  ticket: string;
  /** Absent if the link was cut short. */
  side?: Side;
}

/** A second device that records one side, and has none of the referee's controls. */
export function HelperPage({ code, ticket, side }: Props) {
  const link = useRoom(code, () => ({ role: "referee", key: ticket }));
  const { status, state, refusal } = link;
  useWakeLock();
  if (status === "ended" || !side) {
    return <Gate code={code} refusal={refusal} noEntry={text.record.helper.void} />;
  }
  if (!state) return <Connecting refusal={refusal} />;
  return (
    <div class={state.position ? "dash dash-recording" : "dash"}>
      <LinkBanner status={status} />
      <header class="dash-header">
        <h1>
          <SideMark side={side} />{" "}
          {text.record.helper.role({ side: armyName(side, state.room.settings.options) })}
        </h1>
        <LanguagePicker />
      </header>
      {state.position ? (
        <Game {...{ link, state, side }} position={state.position} />
      ) : (
        <main>
          <p class="card">{text.record.helper.waiting}</p>
        </main>
      )}
    </div>
  );
}

function Game(props: { link: Room; state: RoomState; position: Position; side: Side }) {
  const { link, state, position, side } = props;
  const recorder = useRecorder(link, state, position, [side]);
  const { answerer, players, input } = recorder;
  return (
    <>
      <main class="record record-helper">
        <Prompt recorder={recorder} />
        {position.setting_up === "draft" ? (
          <DraftTable {...{ answerer, players, side }} shown={position} />
        ) : (
          <RecordBoard recorder={recorder} />
        )}
        <div class="record-aside">
          <PawnCard state={state} shown={position} piece={input?.gestures?.selected} />
          {isBeingRecorded(state.phase) && <p class="dash-centred">{text.record.helper.settles}</p>}
        </div>
      </main>
      <section class="dash-bar" aria-label={text.live.controls}>
        <div class="dash-bar-row">
          <Action glyph="turn" look="record-action" onPress={recorder.turnBoard}>
            {text.record.turn}
          </Action>
          <InputActions input={input} />
        </div>
      </section>
    </>
  );
}
