import "../shared/base.css";
import { mount } from "../shared/mount";
import { FloorKit } from "./FloorKit";

mount(<FloorKit />, text.print.title);
