// What a server is to the pages. They import it as "#host", which in the single page's build is
// one-page/host.ts instead. Every request rejects with a Refusal.

import type {
  ConfigureCommand,
  GameFile,
  NewRoom,
  PublicView,
  Replay,
  SeatId,
  ServerInfo,
} from "../generated/protocol";
import { openPolling } from "./link/polling";
import type { Route } from "./link/redial";
import { openSocket } from "./link/socket";
import type { OpenTransport } from "./link/transport";
import { request } from "./request";

/** Whether phones and other devices can reach its rooms. */
export const reachesOthers: boolean = true;

/** The sentences that depend on who keeps the rooms. */
export const hostWords = () => text.hosts.server;

export const addressOfPage = (): Pick<URL, "pathname" | "search" | "hash"> => location;

/** The `href` for a path such as `/CODE/referee#key=…`. */
export const linkTo = (path: string) => path;

export const routesTo = (code: string): Record<Route, OpenTransport> => ({
  socket: (events) => openSocket(code, events),
  polling: (events) => openPolling(code, events),
});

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

/** `upload` is a line of JSON, with the host key if one is needed, and then the file. */
export const openSavedRoom = (upload: Blob) =>
  request<NewRoom>("/api/saved-room", { method: "POST", body: upload });

export type SaveRoom = (code: string, tokens: Record<SeatId, string>) => Promise<string>;

/** A room as the text of a file. A server has backups instead. */
export const saveRoom = undefined as SaveRoom | undefined;

/** Checks every game of a PDN file, and keeps nothing. */
export const checkGameFile = (file: Blob) =>
  request<GameFile>("/api/game-file", { method: "POST", body: file });

export const fetchGameOfFile = (file: Blob, game: number) =>
  request<Replay>(`/api/game-file/${game}`, { method: "POST", body: file });
