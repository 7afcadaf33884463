import type { Description } from "../description";
import { ownPowers } from "./cards/cards";
import { SetUp } from "./scenes/SetUp";
import { PowerSettings } from "./settings/PowerSettings";

export default {
  Settings: PowerSettings,
  warning: (options) => ownPowers(options).length > 0 && text.setup.settings.confirmGame,
  asksOnBoard: true,
  SetUp,
} satisfies Description["referee"];
