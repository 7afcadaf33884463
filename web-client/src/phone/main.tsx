import { codeInAddress } from "../shared/address";
import { mount } from "../shared/mount";
import { Phone } from "./Phone";
import "./frame.css";
import "./forms.css";
import "./scenes.css";
import "./lobby.css";
import "./result.css";
import "../generated/games/phone.css";
import "./landscape.css";

export default function open(): void {
  mount(<Phone code={codeInAddress()} />);
}
