import { startFirefox } from "./engines/firefox.mjs";
import { Programs } from "./engines/program.mjs";
import { playShortGame } from "./engines/short-game.mjs";
import { startWebKit } from "./engines/webkit.mjs";
import { fieldTest } from "./support/field.mjs";

for (const [engine, start] of Object.entries({ WebKit: startWebKit, Firefox: startFirefox })) {
  fieldTest(`a whole game is played by tapping in ${engine}`, async (field, t) => {
    const programs = await Programs.create();
    t.after(() => programs.stop());
    const openWindow = await start(programs);
    // A relay's port is an origin of its own, and so has storage of its own.
    await playShortGame(field, engine, async (path, device) =>
      openWindow(`http://127.0.0.1:${await field.relay(0)}${path}`, device),
    );
  });
}
