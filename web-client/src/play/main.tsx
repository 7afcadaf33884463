import { codeInAddress } from "../shared/address";
import { mount } from "../shared/mount";
import { Play } from "./Play";
import "./arrival/arrival.css";
import "./game/game.css";
import "./game/panel.css";

export default function open(): void {
  mount(<Play code={codeInAddress()} />);
}
