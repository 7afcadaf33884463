// What no page may ever do: throw, break its Content-Security-Policy, reach another host, or
// exchange a message that the schema does not describe.

import { schemaFault } from "./schema.mjs";

const API_BODIES = [
  [/^\/api\/server$/, "ServerInfo"],
  [/^\/api\/(rooms|saved-room)$/, "NewRoom"],
  [/^\/api\/rooms\/[^/]+$/, "PublicView"],
  [/^\/api\/rooms\/[^/]+\/games\/\d+$/, "Replay"],
  [/^\/api\/game-file$/, "GameFile"],
  [/^\/api\/game-file\/\d+$/, "Replay"],
  [/\/poll\/receive$/, "ServerMessage"],
];

/** The ways in which the body of an answer from under /api breaks the schema. */
export function apiFaults(path, ok, body) {
  const definition = ok ? API_BODIES.find(([route]) => route.test(path))?.[1] : "ErrorMessage";
  const values = definition ? [body].flat() : [];
  return values.map((value) => schemaFault(definition, value)).filter(Boolean);
}

function throwOnPolicyViolation() {
  document.addEventListener("securitypolicyviolation", (event) => {
    throw new Error(`CSP: ${event.violatedDirective} blocked ${event.blockedURI}`);
  });
}

export async function reportErrors(context, onFault) {
  await context.addInitScript(throwOnPolicyViolation);
  context.on("weberror", (failure) => onFault(`A page threw ${failure.error().stack}`));
}

/** Reports each offence of any page in `context` to `onFault`. `host` includes the port. */
export async function surveil(context, host, onFault) {
  const checkHost = (address) => {
    const url = new URL(address);
    if (url.host !== "" && url.host !== host) {
      onFault(`A page asked another host for ${address}`);
    }
  };
  const checkMessage = (definition, text) => {
    const fault = schemaFault(definition, JSON.parse(text));
    if (fault) {
      onFault(fault);
    }
  };

  await reportErrors(context, onFault);
  context.on("request", (request) => {
    checkHost(request.url());
    if (request.url().endsWith("/poll/send")) {
      checkMessage("Command", request.postData());
    }
  });
  context.on("response", async (response) => {
    const path = new URL(response.url()).pathname;
    // Some answers have no body, and a page that navigates away takes its bodies with it.
    const body = path.startsWith("/api/") && (await response.json().catch(() => null));
    for (const fault of body ? apiFaults(path, response.ok(), body) : []) {
      onFault(fault);
    }
  });
  context.on("page", (page) => {
    page.on("crash", () => onFault(`${page.url()} crashed`));
    page.on("websocket", (socket) => {
      checkHost(socket.url());
      socket.on("framesent", ({ payload }) => checkMessage("Command", payload));
      socket.on("framereceived", ({ payload }) => checkMessage("ServerMessage", payload));
    });
  });
}
