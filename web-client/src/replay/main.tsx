import "../shared/base.css";
import { addressOfPage } from "#host";
import { codeInAddress } from "../shared/address";
import { mount } from "../shared/mount";
import { FileReplay } from "./FileReplay";
import { RoomReplay } from "./RoomReplay";
import "./replay.css";

export default function open(): void {
  const game = /\/replay\/(\d+)\/?$/.exec(addressOfPage().pathname)?.[1];
  mount(
    game ? <RoomReplay code={codeInAddress()} game={Number(game)} /> : <FileReplay />,
    text.replay.title,
  );
}
