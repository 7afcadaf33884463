import "../shared/base.css";
import { codeInAddress } from "../shared/address";
import { mount } from "../shared/mount";
import { FileReplay } from "./FileReplay";
import { RoomReplay } from "./RoomReplay";
import "./replay.css";

const game = /\/replay\/(\d+)\/?$/.exec(location.pathname)?.[1];
mount(
  game ? <RoomReplay code={codeInAddress()} game={Number(game)} /> : <FileReplay />,
  text.replay.title,
);
