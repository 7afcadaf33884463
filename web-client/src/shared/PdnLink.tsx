import { useEffect, useState } from "preact/hooks";
import type { Replay } from "../generated/protocol";
import { hasPdn, toPdn } from "./pdn";

interface Props {
  replay: Replay;
  /** Of the file, without its ending. */
  name: string;
  class: string;
}

/** Downloads a classic game as PDN. For another game it is nothing. */
export function PdnLink({ replay, name, ...props }: Props) {
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    if (!hasPdn(replay)) return;
    const made = URL.createObjectURL(new Blob([toPdn(replay)], { type: "application/x-pdn" }));
    setUrl(made);
    return () => URL.revokeObjectURL(made);
  }, [replay]);

  if (!hasPdn(replay)) return null;
  return (
    <a class={props.class} href={url} download={`${name}.pdn`}>
      {text.stage.pdn}
    </a>
  );
}
