import { refereeOf } from "../../generated/games/referee";
import type { Phase, Position } from "../../generated/protocol";
import { SIDES } from "../../shared/armies";
import { ForOtherDevices } from "../../shared/ForOtherDevices";
import { DraftTable } from "../../shared/input/DraftTable";
import { PawnCard } from "../../shared/input/PawnCard";
import { LiveBoard } from "../../shared/reveal/LiveBoard";
import { briefingOf, type Line, sayBriefing } from "../../shared/stage/briefing";
import { RemarkLine } from "../../shared/stage/RemarkLine";
import { useVoice } from "../../shared/stage/useVoice";
import { useStored } from "../../shared/useStored";
import { useDashboard } from "../context";
import { Answering, Overtime } from "../live/Awaited";
import { LiveColumns } from "../live/Live";
import { LiveBar } from "../live/LiveBar";
import { Facts, Now } from "../live/Now";
import { Timer } from "../live/Timer";
import { Action } from "../parts/Action";
import { Prompt } from "./Prompt";
import { RecordBar } from "./RecordBar";
import { RecordBoard } from "./RecordBoard";
import "./record.css";
import { type Recorder, useRecorder } from "./useRecorder";

/** The dashboard during and after a game in which people point. */
export function Recording({ position }: { position: Position }) {
  const { state, link } = useDashboard();
  const recorder = useRecorder(link, state, position, SIDES);
  const { call, input } = recorder;
  const phase = state.room.pause ? null : state.phase;
  const [sounds, setSounds] = useStored("refereeSound", true);
  const briefing = briefingOf(state);
  const key = `${position.number}/${state.step?.index}`;
  useVoice(sounds, call, { key, words: sayBriefing(briefing) });

  return (
    <>
      <LiveColumns
        class={phase ? `record record-${phase.kind}` : "record"}
        lead={phase ? <Call {...{ phase, recorder, briefing }} /> : <Now />}
        floor={<Floor recorder={recorder} />}
        aside={
          <div class="record-aside">
            {phase && <Circumstances phase={phase} recorder={recorder} />}
            <Switches recorder={recorder} sounds={sounds} onSounds={setSounds} />
          </div>
        }
      />
      {phase?.recording ? <RecordBar phase={phase} input={input} /> : <LiveBar />}
    </>
  );
}

function Call(props: { phase: Phase; recorder: Recorder; briefing: Line[] }) {
  const { phase, recorder, briefing } = props;
  return (
    <>
      {phase.kind === "walk" && briefing.length > 0 ? (
        <section
          class="card record-briefing"
          aria-label={text.record.brief.title}
          aria-live="polite"
        >
          <ul class="remarks">
            {briefing.map((line) => (
              <RemarkLine key={line.sentence} remark={line} />
            ))}
          </ul>
        </section>
      ) : (
        <Prompt recorder={recorder}>{phase.kind !== "countdown" && <Timer />}</Prompt>
      )}
      <Overtime />
    </>
  );
}

/** While people wait beside the board, its place shows them, or the powers that one may pick. */
function Floor({ recorder }: { recorder: Recorder }) {
  const { answerer, players, reveal } = recorder;
  const { state, position } = answerer;
  const { phase, room } = state;
  if (!position.setting_up) return <RecordBoard recorder={recorder} />;
  const isPicking = phase?.question === "pick" && phase.kind === "choose" && phase.recording;
  const side = players[phase?.asked?.[0] ?? -1]?.side;
  return isPicking && side ? (
    <DraftTable {...{ answerer, players, side }} shown={position} />
  ) : (
    <LiveBoard view={state} reveal={reveal} SetUp={refereeOf(room.settings.game).SetUp} />
  );
}

/** It comes and goes where it moves nothing that a finger is on. */
function Circumstances({ phase, recorder }: { phase: Phase; recorder: Recorder }) {
  const { state, armies } = useDashboard();
  const { position } = recorder.answerer;
  return (
    <>
      <PawnCard state={state} shown={position} piece={recorder.input?.gestures?.selected} />
      <Facts position={position}>
        {state.presence.helpers?.map((side) => (
          <li key={side}>{text.record.helper.connected({ side: armies[side] })}</li>
        ))}
      </Facts>
      <Answering phase={phase} />
    </>
  );
}

function Switches(props: { recorder: Recorder; sounds: boolean; onSounds(on: boolean): void }) {
  const { recorder, sounds, onSounds } = props;
  const { open } = useDashboard();
  return (
    <div class="record-switches">
      <Action glyph="turn" look="small" onPress={recorder.turnBoard}>
        {text.record.turn}
      </Action>
      <Action
        glyph={sounds ? "sound" : "muted"}
        look="small"
        pressed={sounds}
        onPress={() => onSounds(!sounds)}
      >
        {text.record.sound}
      </Action>
      <ForOtherDevices>
        <Action glyph="scan" look="small" onPress={() => open({ kind: "helper" })}>
          {text.record.helper.open}
        </Action>
      </ForOtherDevices>
    </div>
  );
}
