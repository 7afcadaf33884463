import { useEffect, useState } from "preact/hooks";
import type { Replay } from "../../generated/protocol";
import type { Description } from "../description";
import { toPdn } from "./pdn";

function PdnLink({ replay, name }: { replay: Replay; name: string }) {
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    const made = URL.createObjectURL(new Blob([toPdn(replay)], { type: "application/x-pdn" }));
    setUrl(made);
    return () => URL.revokeObjectURL(made);
  }, [replay]);

  return (
    <a class="button small" href={url} download={`${name}.pdn`}>
      {text.stage.pdn}
    </a>
  );
}

export default { Download: PdnLink } satisfies Description["replay"];
