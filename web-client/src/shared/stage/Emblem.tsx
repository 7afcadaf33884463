import type { ComponentChildren } from "preact";
import "../board/board.css";
import "./emblem.css";

/** Sets one of the board's marks in a line of text. */
export function Emblem({ children }: { children: ComponentChildren }) {
  return (
    <svg class="emblem" viewBox="-36 -36 72 72" aria-hidden="true">
      {children}
    </svg>
  );
}
