import assert from "node:assert/strict";
import { Conversation } from "./conversation.mjs";

/** `now`, without the fields that `then` did not have. */
function asKnownTo(then, now) {
  if (Array.isArray(then) && Array.isArray(now)) {
    return now.map((item, index) => asKnownTo(then[index], item));
  }
  if (then && now && typeof then === "object") {
    return Object.fromEntries(
      Object.keys(then).map((key) => [key, asKnownTo(then[key], now[key])]),
    );
  }
  return now;
}

export const assertStillHolds = (now, then, what) =>
  assert.deepEqual(asKnownTo(then, now), then, what);

export async function repeatConversation(room, recording) {
  const conversation = new Conversation(room);
  for (const line of recording.trim().split("\n")) {
    const { who, command, ...heard } = JSON.parse(line);
    assertStillHolds(await conversation.say(who, command), heard);
  }
}
