import { useEffect, useState } from "preact/hooks";
import { fetchServerInfo } from "#host";
import type { ServerInfo } from "../generated/protocol";
import { LinkBanner } from "../shared/link/LinkBanner";
import { useRoom } from "../shared/link/useRoom";
import { forgetRoom, recallRoom, rememberRoom } from "../shared/storage";
import { Dashboard } from "./Dashboard";
import { Connecting, Gate } from "./Gate";

const RETRY_MS = 2000;

/** `offeredKey` came with the address. Without one, the key that this browser kept is used. */
export function RefereePage({ code, offeredKey }: { code: string; offeredKey: string | null }) {
  const key = offeredKey || recallRoom(code).refereeKey;
  return key ? <KeyHolder code={code} refereeKey={key} /> : <Gate code={code} refusal={null} />;
}

function KeyHolder({ code, refereeKey }: { code: string; refereeKey: string }) {
  const link = useRoom(code, () => ({ role: "referee", key: refereeKey }));
  const { status, state, refusal } = link;
  const isKept = state?.room.settings.keep;
  const info = useServerInfo(status === "online");

  useEffect(() => {
    // A key is kept once the server has taken it, so that a bad link cannot displace a good key.
    if (status === "online") rememberRoom(code, { refereeKey, isKept });
    if (refusal?.code === "room_deleted") forgetRoom(code);
  }, [status, refusal, isKept]);

  if (status === "ended") return <Gate code={code} refusal={refusal} />;
  if (!state || !info) return <Connecting refusal={refusal} />;
  return (
    <>
      <LinkBanner status={status} />
      <Dashboard link={link} state={state} info={info} refereeKey={refereeKey} />
    </>
  );
}

/** Asked again after each reconnection, since the server may have moved to another network. */
function useServerInfo(online: boolean): ServerInfo | null {
  const [info, setInfo] = useState<ServerInfo | null>(null);
  const [failures, setFailures] = useState(0);
  useEffect(() => {
    if (!online) return;
    fetchServerInfo().then(setInfo, () => setTimeout(() => setFailures(failures + 1), RETRY_MS));
  }, [online, failures]);
  return info;
}
