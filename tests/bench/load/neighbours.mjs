// The greedy loads, in a process of their own: their work must not pass for the server's delay.

import { once } from "node:events";
import { counts, LOADS } from "./greedy.mjs";

process.on("disconnect", () => process.exit());
const [{ names = Object.keys(LOADS), ...stock }] = await once(process, "message");
for (const name of names) {
  await LOADS[name](stock);
}
process.send("started");
await once(process, "message");
process.send(counts);
