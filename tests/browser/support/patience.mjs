import { setTimeout as wait } from "node:timers/promises";

/** How long any wait for a condition may take, in milliseconds, before its test fails. */
export const PATIENCE = Number(process.env.LIVINGBOARD_TEST_PATIENCE ?? 20_000);

const POLL_MS = 50;

/** Resolves with the first truthy value of `condition()`, which may throw until then. */
export async function eventually(condition, description) {
  const deadline = Date.now() + PATIENCE;
  let cause;
  while (Date.now() < deadline) {
    try {
      const value = await condition();
      if (value) return value;
    } catch (error) {
      cause = error;
    }
    await wait(POLL_MS);
  }
  throw new Error(`Time ran out while waiting for ${description}`, { cause });
}
