import "../shared/base.css";
import { codeInAddress } from "../shared/address";
import { mount } from "../shared/mount";
import { Watch } from "./Watch";

const code = codeInAddress();
mount(<Watch code={code} />, text.watch.title({ code }));
