import { useMemo } from "preact/hooks";
import type { Replay } from "../../generated/protocol";
import { DownloadButton } from "../../replay/DownloadButton";
import type { Description } from "../description";
import { toPdn } from "./pdn";

function PdnLink({ replay, name }: { replay: Replay; name: string }) {
  const pdn = useMemo(() => toPdn(replay), [replay]);
  return (
    <DownloadButton name={`${name}.pdn`} type="application/x-pdn" contents={pdn}>
      {text.stage.pdn}
    </DownloadButton>
  );
}

export default { Download: PdnLink } satisfies Description["replay"];
