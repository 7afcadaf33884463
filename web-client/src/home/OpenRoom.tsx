import { useEffect, useRef, useState } from "preact/hooks";
import type { ServerInfo } from "../generated/protocol";
import { Alert } from "../shared/Alert";
import { FileButton } from "../shared/FileButton";
import { Door } from "./Door";
import { HostKey } from "./HostKey";
import { openFile } from "./saved-room";
import { useWayIn } from "./useWayIn";

/** Opens a file as soon as it is chosen, unless the server wants its host key first. */
export function OpenRoom({ askServer }: { askServer(): Promise<ServerInfo> }) {
  const { problem, enter } = useWayIn();
  const [waiting, setWaiting] = useState<File | null>(null);
  const [hostKey, setHostKey] = useState("");
  const below = useRef<HTMLDivElement>(null);
  useEffect(() => below.current?.scrollIntoView({ block: "nearest" }), [problem, waiting]);

  const open = async (file: File) => openFile(file, await askServer(), hostKey);
  async function choose(file: File) {
    const server = await askServer().catch(() => null);
    if (server?.needs_host_key) setWaiting(file);
    else enter(() => open(file));
  }

  return (
    <>
      <FileButton class="button" icon="folder" label={text.savedRoom.open} onFile={choose} />
      {(problem || waiting) && (
        <div ref={below} class="extras-wide">
          <Alert sentence={problem} />
          {waiting && (
            <Door title={waiting.name} onSubmit={() => open(waiting)}>
              <HostKey value={hostKey} onInput={setHostKey} />
              <button type="submit" class="button primary">
                {text.savedRoom.submit}
              </button>
            </Door>
          )}
        </div>
      )}
    </>
  );
}
