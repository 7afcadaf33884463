import { openSavedRoom } from "#host";
import type { SeatId, ServerInfo } from "../generated/protocol";
import { explain, Refusal } from "../shared/refusal";
import { rememberRoom } from "../shared/storage";
import type { Outcome } from "./useWayIn";

const MEBIBYTE = 1024 * 1024;

function causeOf(error: unknown, limit: number): string {
  const words = text.savedRoom.refusal;
  if (!(error instanceof Refusal)) return words.unreadable;
  switch (error.code) {
    case "too_large":
      return words.tooLarge({ mebibytes: Number((limit / MEBIBYTE).toPrecision(2)) });
    case "bad_version":
      return words.newer;
    case "bad_message":
      return error.detail === "damaged" ? words.damaged : words.otherFormat;
    default:
      return explain(error);
  }
}

/** An editor or a mail program may have changed what the checksum covers, and nothing else. */
function withPlainLines(contents: string): string {
  const lines = contents.split(/[\r\n]/).map((line) => line.trim());
  return `${lines.filter(Boolean).join("\n")}\n`;
}

/** The seats that the saving browser held, in a file that the host has found sound. */
function tokensIn(contents: string): Record<SeatId, string> {
  const { tokens } = JSON.parse(contents.slice(0, contents.indexOf("\n")));
  const isToken = (entry: [string, unknown]): entry is [string, string] =>
    typeof entry[1] === "string";
  return Object.fromEntries(Object.entries(tokens ?? {}).filter(isToken));
}

/** Makes a new room of a file, and leads to where its saver was: the board or the dashboard. */
export async function openFile(file: File, server: ServerInfo, hostKey: string): Promise<Outcome> {
  const limit = server.max_saved_room_bytes ?? 0;
  const wish = `${JSON.stringify({ host_key: hostKey })}\n`;
  try {
    if (wish.length + file.size > limit) throw new Refusal("too_large");
    const contents = withPlainLines(await new Response(file).text());
    const { code, referee_key } = await openSavedRoom(new Blob([wish, contents]));
    const tokens = tokensIn(contents);
    rememberRoom(code, { refereeKey: referee_key, tokens });
    const plays = Object.keys(tokens).length > 0;
    return { address: plays ? `/${code}/play` : `/${code}/referee#key=${referee_key}` };
  } catch (error) {
    return { problem: causeOf(error, limit) };
  }
}
