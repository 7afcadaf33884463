import { useEffect } from "preact/hooks";
import { checkGameFile, fetchServerInfo, hostWords } from "#host";
import type { Replay } from "../generated/protocol";
import { Alert } from "../shared/Alert";
import { FileButton } from "../shared/FileButton";
import { explain, Refusal as ServerRefusal } from "../shared/refusal";
import { Notice } from "../shared/stage/Notice";
import { labelled } from "../shared/wording";
import { fetchShown, GameFileReplay, isLoneGame, type OpenGameFile } from "./GameFileReplay";
import { mayBePdn, type Refusal, readReplay } from "./read-replay";
import { useHistory } from "./useHistory";
import { OtherFormat, Viewer } from "./Viewer";

type Contents = { replay: Replay } | OpenGameFile | { refusal: Refusal };

async function bytesOf(file: File): Promise<Uint8Array<ArrayBuffer> | null> {
  try {
    // Older Safari has no File.arrayBuffer.
    return new Uint8Array(await new Response(file).arrayBuffer());
  } catch {
    return null;
  }
}

/** Rejects if the server cannot be asked. */
async function readFile(file: File): Promise<Contents> {
  const { max_replay_bytes: limit } = await fetchServerInfo();
  if (file.size > limit) {
    return { refusal: { kind: "too_large", limit } };
  }
  const bytes = await bytesOf(file);
  if (!bytes) {
    return { refusal: { kind: "unreadable" } };
  }
  const reading = readReplay(bytes);
  if ("replay" in reading || !mayBePdn(file.name, bytes, reading.refusal)) {
    return reading;
  }
  // A copy, since a File stops being readable once it changes on the disk.
  return readPdn(new Blob([bytes]));
}

async function readPdn(pdn: Blob): Promise<Contents> {
  try {
    const games = await checkGameFile(pdn);
    if (games.games === 0) {
      return { refusal: { kind: "no_games" } };
    }
    return { games, pdn, shown: isLoneGame(games) ? await fetchShown(pdn, 1) : undefined };
  } catch (error) {
    if (error instanceof ServerRefusal && error.code === "too_large" && error.detail === "games") {
      return { refusal: { kind: "too_many_games" } };
    }
    throw error;
  }
}

function wordRefusal(refusal: Refusal): string {
  switch (refusal.kind) {
    case "too_large":
      return text.replay.refusal.too_large({ kibibytes: Math.floor(refusal.limit / 1024) });
    case "missing":
    case "invalid":
      return text.replay.refusal[refusal.kind]({ path: refusal.path });
    default:
      return text.replay.refusal[refusal.kind];
  }
}

/** Takes a file that is dropped anywhere on the page, which the browser would otherwise open. */
function useDrop(take: (file: File) => void) {
  useEffect(() => {
    const onDrag = (event: DragEvent) => {
      event.preventDefault();
      const file = event.dataTransfer?.files[0];
      if (event.type === "drop" && file) {
        take(file);
      }
    };
    addEventListener("dragover", onDrag);
    addEventListener("drop", onDrag);
    return () => {
      removeEventListener("dragover", onDrag);
      removeEventListener("drop", onDrag);
    };
  }, []);
}

/** A downloaded replay, which never leaves the browser, or a PDN file, which the server reads. */
export function FileReplay() {
  const [opened, visit] = useHistory<(Contents & { name: string }) | { problem: string }>();

  async function open(file: File) {
    const { name } = file;
    try {
      const contents = await readFile(file);
      const problem = "refusal" in contents && labelled(name, wordRefusal(contents.refusal));
      visit(problem ? { problem } : { ...contents, name });
    } catch (error) {
      visit({ problem: explain(error) });
    }
  }
  useDrop(open);

  const another = <FileButton class="button small" label={text.replay.openAnother} onFile={open} />;
  if (opened && "games" in opened) {
    const show = (shown: OpenGameFile["shown"]) => visit({ ...opened, shown });
    return <GameFileReplay key={opened.pdn} {...opened} tools={another} onShow={show} />;
  }
  if (opened && "replay" in opened) {
    const { replay, name } = opened;
    const tools = () => (
      <>
        <OtherFormat replay={replay} name={name.replace(/\.json$/i, "")} />
        {another}
      </>
    );
    return <Viewer key={opened} replay={replay} title={name} linked={false} tools={tools} />;
  }
  return (
    <Notice title={text.replay.openTitle}>
      <p>
        {text.replay.openHelp} {hostWords().files}
      </p>
      <FileButton class="button primary big" label={text.replay.open} onFile={open} />
      <Alert sentence={opened && "problem" in opened ? opened.problem : null} />
    </Notice>
  );
}
