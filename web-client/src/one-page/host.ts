// What the single page is to the pages in it. shared/host.ts says what each of these is for.

import type { GameFile, NewRoom, PublicView, Replay, ServerInfo } from "../generated/protocol";
import type { RoomSettings, SaveRoom } from "../shared/host";
import type { Transport, TransportEvents } from "../shared/link/transport";
import { Refusal } from "../shared/refusal";
import { remembers } from "../shared/storage";
import { Exchange } from "./exchange";
import type { Input } from "./messages";

const exchange = new Exchange(() => addressOfPage().pathname.endsWith("/watch"));

function askForText(request: Omit<Input, "id">): Promise<string> {
  return new Promise((resolve, reject) => {
    const id = exchange.listen({
      said({ type, body }) {
        exchange.forget(id);
        if (type === "answer") return resolve(body);
        const { code, detail } = JSON.parse(body);
        reject(new Refusal(code, detail));
      },
      lost(hasFailed) {
        if (!hasFailed) return exchange.post({ ...request, id });
        exchange.forget(id);
        reject(new Refusal("bad_message"));
      },
    });
    exchange.post({ ...request, id });
  });
}

const ask = <Answer>(request: Omit<Input, "id">): Promise<Answer> =>
  askForText(request).then(JSON.parse);

function openLink(code: string, events: TransportEvents): Transport {
  const opening = setTimeout(() => events.opened());
  const id = exchange.listen({
    said: ({ type, body }) => (type === "heard" ? events.received(JSON.parse(body)) : lose()),
    lost: lose,
  });
  function close() {
    clearTimeout(opening);
    exchange.forget(id);
    exchange.post({ type: "close", id });
  }
  function lose() {
    close();
    events.closed();
  }
  exchange.post({ type: "open", id, code });
  return {
    send: (command) => exchange.post({ type: "send", id, body: JSON.stringify(command) }),
    close,
  };
}

export const reachesOthers: boolean = false;

export const hostWords = () => text.hosts.page;

/** All that follows the first `#`, since a file has no paths below it. */
export function addressOfPage(): Pick<URL, "pathname" | "search" | "hash"> {
  return new URL(`http://page/${location.hash.replace(/^#\/*/, "")}`);
}

export const linkTo = (path: string) => `#${path}`;

export function routesTo(code: string) {
  const open = (events: TransportEvents) => openLink(code, events);
  return { socket: open, polling: open };
}

export async function fetchServerInfo(): Promise<ServerInfo> {
  const info = await ask<ServerInfo>({ type: "server_info" });
  return { ...info, forgets: info.forgets || !remembers() };
}

export const fetchRoom = (code: string) => ask<PublicView>({ type: "room", code });

export const fetchReplay = (code: string, game: number) =>
  ask<Replay>({ type: "replay", code, game });

export const createRoom = (game: string, _hostKey?: string, settings?: RoomSettings) =>
  ask<NewRoom>({ type: "create_room", body: JSON.stringify({ game, settings }) });

export const openSavedRoom = (body: Blob) => ask<NewRoom>({ type: "open_saved_room", body });

export const saveRoom: SaveRoom = (code, tokens) =>
  askForText({ type: "save_room", code, body: JSON.stringify(tokens) });

export const checkGameFile = (body: Blob) => ask<GameFile>({ type: "game_file", body });

export const fetchGameOfFile = (body: Blob, game: number) =>
  ask<Replay>({ type: "game_file", body, game });
