import "../shared/base.css";
import { mount } from "../shared/mount";
import { FloorKit } from "./FloorKit";

export default function open(): void {
  mount(<FloorKit />, text.print.title);
}
