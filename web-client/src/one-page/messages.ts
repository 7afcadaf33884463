// What passes between a window and the core, server/page/core.hpp.

/** `id` names a link or a request. The body is a command, a request's JSON, or a file. */
export interface Input {
  type:
    | "open"
    | "send"
    | "close"
    | "server_info"
    | "create_room"
    | "open_saved_room"
    | "save_room"
    | "room"
    | "replay"
    | "game_file";
  id: string;
  code?: string;
  game?: number;
  body?: string | Blob;
}

/** A link hears messages until it is closed. A request gets an answer, or an ErrorMessage. */
export interface Output {
  type: "heard" | "closed" | "answer" | "refusal";
  id: string;
  body: string;
}

/** The body is a prefix of keys to read, or lines to write: see server/page/page_store.hpp. */
export interface StoreRequest {
  type: "read" | "write";
  body: string;
}

export interface StoreReply {
  type: "entries" | "written";
  is_stored: boolean;
  body?: string;
}

/** The core wants a tick after this many milliseconds, and no longer the one it asked for before. */
export interface Wake {
  type: "wake";
  body: string;
}

export type ToCore = Input | StoreReply | { type: "tick"; body?: never };
export type FromCore = Output | StoreRequest | Wake;
