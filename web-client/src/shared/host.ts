// The server's HTTP routes. Every function rejects with a Refusal.

import type {
  ConfigureCommand,
  ErrorMessage,
  GameFile,
  NewRoom,
  PublicView,
  Replay,
  ServerInfo,
} from "../generated/protocol";
import { Refusal } from "./refusal";

/** Resolves with the answer's JSON body, or with undefined for "204 No Content". */
export async function request<Body>(path: string, init: RequestInit = {}): Promise<Body> {
  let response: Response;
  let body: unknown;
  try {
    response = await fetch(path, { cache: "no-store", ...init });
    body = response.status === 204 ? undefined : await response.json();
  } catch {
    throw new Refusal("offline");
  }
  if (response.ok) return body as Body;
  const error = body as Partial<ErrorMessage> | null;
  throw new Refusal(error?.code ?? "offline", error?.detail);
}

export const fetchServerInfo = () => request<ServerInfo>("/api/server");

export const fetchRoom = (code: string) => request<PublicView>(`/api/rooms/${code}`);

export const fetchReplay = (code: string, game: number) =>
  request<Replay>(`/api/rooms/${code}/games/${game}`);

export type RoomSettings = Omit<ConfigureCommand, "type">;

export const createRoom = (game: string, hostKey?: string, settings?: RoomSettings) =>
  request<NewRoom>("/api/rooms", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ game, host_key: hostKey, settings }),
  });

/** Has the server check every game of a PDN file. It keeps nothing. */
export const checkGameFile = (file: Blob) =>
  request<GameFile>("/api/game-file", { method: "POST", body: file });

export const fetchGameOfFile = (file: Blob, game: number) =>
  request<Replay>(`/api/game-file/${game}`, { method: "POST", body: file });
