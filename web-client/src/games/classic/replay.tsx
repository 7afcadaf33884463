import { useMemo } from "preact/hooks";
import type { Replay } from "../../generated/protocol";
import { DownloadLink } from "../../shared/DownloadLink";
import type { Description } from "../description";
import { toPdn } from "./pdn";

function PdnLink({ replay, name }: { replay: Replay; name: string }) {
  const pdn = useMemo(() => toPdn(replay), [replay]);
  return (
    <DownloadLink name={`${name}.pdn`} type="application/x-pdn" contents={pdn}>
      {text.stage.pdn}
    </DownloadLink>
  );
}

export default { Download: PdnLink } satisfies Description["replay"];
