import "../shared/base.css";
import { codeInAddress } from "../shared/address";
import { mount } from "../shared/mount";
import { Watch } from "./Watch";

export default function open(): void {
  const code = codeInAddress();
  mount(<Watch code={code} />, text.watch.title({ code }));
}
