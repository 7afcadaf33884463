import { useMemo } from "preact/hooks";
import { commentary, type Remark } from "../../shared/commentary";
import { useDashboard } from "../context";
import { Action } from "../parts/Action";
import { Fold } from "../parts/Fold";
import { Panel } from "../parts/Panel";
import { Sheet } from "../parts/Sheet";
import "./history.css";
import type { FullFrame } from "../../shared/frames";

const RECENT_STEPS = 6;
const FEW_REMARKS = 3;

export function RecentHistory() {
  const { history, open } = useDashboard();
  const showAll = (
    <Action look="small" onPress={() => open({ kind: "history" })}>
      {text.live.history.all}
    </Action>
  );
  return (
    <Panel title={text.live.history.title} class="live-history" aside={showAll}>
      <StepList frames={history.slice(-RECENT_STEPS)} brief />
    </Panel>
  );
}

export function HistorySheet() {
  const { history } = useDashboard();
  return (
    <Sheet wide title={text.live.history.title}>
      <StepList frames={history} />
    </Sheet>
  );
}

/** Latest first. `brief` keeps only the biggest news of each step. */
export function StepList({ frames, brief = false }: { frames: FullFrame[]; brief?: boolean }) {
  return (
    <ol class="history">
      {[...frames].reverse().map((frame) => (
        <StepRow key={frame.step.index} frame={frame} brief={brief} />
      ))}
    </ol>
  );
}

function StepRow({ frame, brief }: { frame: FullFrame; brief: boolean }) {
  const { step, position, players } = frame;
  const { options } = useDashboard().state.room.settings;
  const remarks = useMemo(() => commentary(step, position, players, options), [frame]);
  const news = remarks.filter(({ topic }) => topic !== "routine" && topic !== "bounce");
  const shown = brief ? FEW_REMARKS : Math.max(FEW_REMARKS, news.length);
  const rest = remarks.slice(shown);
  return (
    <li>
      <span class="history-index">{step.index}</span>
      <div>
        <Remarks remarks={remarks.slice(0, shown)} />
        {rest.length > 0 && brief && "…"}
        {rest.length > 0 && !brief && (
          <Fold title={text.live.history.more({ count: rest.length })}>
            <Remarks remarks={rest} />
          </Fold>
        )}
      </div>
    </li>
  );
}

function Remarks({ remarks }: { remarks: Remark[] }) {
  return (
    <>
      {remarks.map(({ topic, sentence }) => (
        <span key={sentence} class={`history-${topic}`}>
          {sentence}{" "}
        </span>
      ))}
    </>
  );
}
