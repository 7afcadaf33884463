import { mount } from "../shared/mount";

import { Home } from "./Home";
import "./home.css";

export default function open(): void {
  mount(<Home />);
}
