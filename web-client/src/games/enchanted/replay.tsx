import type { Options } from "../../generated/protocol";
import { isRecord, isShort, isText } from "../../replay/consistency";
import type { Description } from "../description";

function checkOptions({ own_powers = [], theme = "", red_name = "", white_name = "" }: Options) {
  const isCard = (power: unknown) =>
    isRecord(power) && isText(power.name) && isText(power.sentence) && isShort(power.parts);
  return {
    own_powers: isShort(own_powers) && own_powers.every(isCard),
    theme: isText(theme),
    red_name: isText(red_name),
    white_name: isText(white_name),
  };
}

export default {
  checkOptions,
} satisfies Description["replay"];
