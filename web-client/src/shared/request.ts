import type { ErrorMessage } from "../generated/protocol";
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
