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

function sentenceFor(error: unknown, sentences: Partial<Record<RefusalCode, string>>): string {
  // A newer server may send a code that this page has no sentence for.
  return (error instanceof Refusal && sentences[error.code]) || text.errors.bad_message;
}

/** A sentence for the user, for whatever a request or a command was rejected with. */
export const explain = (error: unknown): string =>
  sentenceFor(error, { ...text.errors, ...text.hostErrors } satisfies Record<RefusalCode, string>);

/** The same for a seat's own commands, which spares a phone the sentences that only a host gets. */
export const explainToPlayer = (error: unknown): string => sentenceFor(error, text.errors);
