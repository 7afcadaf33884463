import { useEffect, useState } from "preact/hooks";
import { fetchServerInfo } from "#host";
import type { ServerInfo } from "../../generated/protocol";
import { fill } from "../../shared/wording";
import { useDashboard } from "../context";
import { Fold } from "../parts/Fold";
import { Warning } from "../parts/Warning";

/** Long enough for the first player to find the Wi-Fi and scan the code. */
const PATIENCE_MS = 60_000;
const RECHECK_MS = 3_000;

/** What usually keeps phones out, once none has reached the server for a while. */
export function Unreached() {
  const { info, address } = useDashboard();
  const system = useUnreached(info.unreached_on !== undefined && !address.onlyLocal);
  const words = text.setup.invite.unreached;
  return (
    <div role="status" class="invite-unreached">
      {system && (
        <>
          <Warning title={words.title} />
          <Fold title={words.more}>
            <p class="dash-hint">
              {/* The port is part of a command to copy, in which no direction mark may hide. */}
              {fill(words[system], { port: new URL(address.origin).port || 80 }).replace(
                /\u200f/g,
                "",
              )}
            </p>
            <p class="dash-hint">{words.network}</p>
          </Fold>
        </>
      )}
    </div>
  );
}

function useUnreached(isInDoubt: boolean): ServerInfo["unreached_on"] {
  const [answer, setAnswer] = useState<Pick<ServerInfo, "unreached_on"> | null>(null);
  useEffect(() => {
    if (!isInDoubt || (answer && !answer.unreached_on)) return;
    const ask = () => fetchServerInfo().then(setAnswer, () => setAnswer(answer && { ...answer }));
    const timer = setTimeout(ask, answer ? RECHECK_MS : PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [isInDoubt, answer]);
  return isInDoubt ? answer?.unreached_on : undefined;
}
