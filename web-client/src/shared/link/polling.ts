import type { Command, ServerMessage } from "../../generated/protocol";
import { Refusal } from "../refusal";
import { request } from "../request";
import type { Transport, TransportEvents } from "./transport";

/** Carries the socket's messages over HTTP: one `receive` always open, one `send` at a time. */
export function openPolling(code: string, events: TransportEvents): Transport {
  const abort = new AbortController();
  const headers: Record<string, string> = { "Content-Type": "application/json" };
  let sending: Promise<unknown> = Promise.resolve();

  const post = <Body>(route: string, command?: Command) =>
    request<Body>(`/api/rooms/${code}/poll${route}`, {
      method: "POST",
      headers,
      body: command && JSON.stringify(command),
      signal: abort.signal,
    });

  function fail(error: unknown) {
    if (abort.signal.aborted) return;
    abort.abort();
    events.closed(error instanceof Refusal ? error : undefined);
  }

  async function listen() {
    headers["X-Session"] = (await post<{ session: string }>("")).session;
    if (!abort.signal.aborted) events.opened();
    while (!abort.signal.aborted) {
      for (const message of await post<ServerMessage[]>("/receive")) {
        // The page draws between two messages, as with a socket, and so sees every step.
        if (!abort.signal.aborted) await events.received(message);
      }
    }
  }

  listen().catch(fail);
  return {
    send(command) {
      sending = sending.then(() => post("/send", command)).catch(fail);
    },
    close: () => abort.abort(),
  };
}
