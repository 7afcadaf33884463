import type { ErrorCode } from "../generated/protocol";

/** The server's error codes, and what the link finds out by itself. */
export type RefusalCode = ErrorCode | "offline" | "replaced" | "room_deleted";

/** Why a request or a command did not go through. */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    readonly detail?: string,
  ) {
    super(code);
  }
}

/** A sentence for the user, for whatever a request or a command was rejected with. */
export function explain(error: unknown): string {
  // A newer server may send a code that this page has no sentence for.
  return (error instanceof Refusal && text.errors[error.code]) || text.errors.bad_message;
}
