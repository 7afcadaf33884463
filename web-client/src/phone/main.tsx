import { codeInAddress } from "../shared/address";
import { mount } from "../shared/mount";
import { Phone } from "./Phone";
import "./frame.css";
import "./scenes.css";
import "./power-scenes.css";
import "./landscape.css";

mount(<Phone code={codeInAddress()} />);
