import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { BoardSize } from "../../generated/protocol";
import "./fitted.css";

/** The width of the frame, both sides together. */
const FRAME_IN_CELLS = 0.44;
/** On smaller squares nobody can read a name. */
const NAMED_CELL_PX = 28;

/** Keeps the board a square within a `.fitted-board`. Old phones cannot do that in CSS. */
export function useSquareFit(size: BoardSize, fillsWidth = false) {
  const box = useRef<HTMLDivElement>(null);
  const [fitsNames, setFitsNames] = useState(false);
  useLayoutEffect(() => {
    function fit() {
      const { clientWidth = 0, clientHeight = 0 } = box.current ?? {};
      const side = fillsWidth ? clientWidth : Math.min(clientWidth, clientHeight);
      const cell = side / (size + FRAME_IN_CELLS);
      box.current?.style.setProperty("--side", `${side}px`);
      box.current?.style.setProperty("--cell", `${cell}px`);
      setFitsNames(cell >= NAMED_CELL_PX);
    }
    fit();
    // Enlarged text changes the box with no event. Old phones catch up at the next render.
    const observer = "ResizeObserver" in window ? new ResizeObserver(fit) : undefined;
    if (box.current) observer?.observe(box.current);
    addEventListener("resize", fit);
    return () => {
      observer?.disconnect();
      removeEventListener("resize", fit);
    };
  });
  return { box, fitsNames };
}
