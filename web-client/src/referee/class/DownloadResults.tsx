import { useState } from "preact/hooks";
import type { Replay } from "../../generated/protocol";
import { Alert } from "../../shared/Alert";
import { fetchReplay } from "../../shared/api";
import { explain } from "../../shared/refusal";
import { useDashboard } from "../context";
import { Action } from "../parts/Action";
import { resultsCsv } from "./results";

function save(name: string, contents: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(contents);
  link.download = name;
  link.click();
}

export function DownloadResults() {
  const { code, games, settings } = useDashboard().state.room;
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  const download = async () => {
    setBusy(true);
    setProblem(null);
    try {
      const replays: Replay[] = [];
      for (let game = 1; game <= games; game++) replays.push(await fetchReplay(code, game));
      save(`${settings.name || code}.csv`, new Blob([resultsCsv(replays)], { type: "text/csv" }));
    } catch (error) {
      setProblem(explain(error));
    }
    setBusy(false);
  };
  return (
    <>
      <Action glyph="download" disabled={isBusy} onPress={download}>
        {text.setup.results.download}
      </Action>
      <Alert sentence={problem} />
    </>
  );
}
