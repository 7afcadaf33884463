import { useState } from "preact/hooks";
import { fetchReplay } from "#host";
import type { Replay } from "../../generated/protocol";
import { Alert } from "../../shared/Alert";
import { download } from "../../shared/download";
import { explain } from "../../shared/refusal";
import { useDashboard } from "../context";
import { Action } from "../parts/Action";
import { resultsCsv } from "./results";

export function DownloadResults() {
  const { code, games, settings } = useDashboard().state.room;
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  const gather = async () => {
    setBusy(true);
    setProblem(null);
    try {
      const replays: Replay[] = [];
      for (let game = 1; game <= games; game++) replays.push(await fetchReplay(code, game));
      download(`${settings.name || code}.csv`, resultsCsv(replays), "text/csv");
    } catch (error) {
      setProblem(explain(error));
    }
    setBusy(false);
  };
  return (
    <>
      <Action glyph="download" disabled={isBusy} onPress={gather}>
        {text.setup.results.download}
      </Action>
      <Alert sentence={problem} />
    </>
  );
}
