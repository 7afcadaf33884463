import { useLayoutEffect, useRef } from "preact/hooks";
import type { BoardSize } from "../../generated/protocol";
import "./fitted.css";

/** The width of the frame, both sides together. */
const FRAME_IN_CELLS = 0.44;

/** Keeps the board a square within a `.fitted-board`. Old phones cannot do that in CSS. */
export function useSquareFit(size: BoardSize, fillsWidth = false) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    function fit() {
      const { clientWidth = 0, clientHeight = 0 } = box.current ?? {};
      const side = fillsWidth ? clientWidth : Math.min(clientWidth, clientHeight);
      box.current?.style.setProperty("--side", `${side}px`);
      box.current?.style.setProperty("--cell", `${side / (size + FRAME_IN_CELLS)}px`);
    }
    fit();
    addEventListener("resize", fit);
    return () => removeEventListener("resize", fit);
  });
  return box;
}
