// Fingers tap twice. When what lies under the last tap changes, an unseen cover goes over that spot
// for a moment, and takes the second tap. An unchanged control, the rest of the page and the
// keyboard are never held up.

const CONTROLS = "button, a, input, select, textarea, label, summary, [role=dialog]";
const MEANINGFUL = ["aria-label", "aria-pressed", "aria-checked", "aria-expanded", "disabled"];
const COVER_MS = 500;
/** How late the reply to a tap may come. */
const WATCH_MS = 4000;

function meaningOf(control: Element | null): string {
  const input = control instanceof HTMLLabelElement ? control.control : control;
  return JSON.stringify([
    control?.textContent,
    MEANINGFUL.map((name) => control?.getAttribute(name)),
    input instanceof HTMLInputElement && input.checked,
    control?.closest("details")?.open,
  ]);
}

export function guardTaps(): void {
  const cover = document.createElement("div");
  cover.className = "tap-cover";
  let last: ReturnType<typeof findAt> | undefined;
  let coverTimer: number | undefined;
  let watchTimer: number | undefined;

  function findAt(x: number, y: number) {
    const top = document.elementsFromPoint(x, y).find((element) => element !== cover);
    const control = top?.closest(CONTROLS) ?? null;
    return { x, y, control, meaning: meaningOf(control) };
  }

  function coverIfChanged() {
    if (!last) return;
    const now = findAt(last.x, last.y);
    if (now.control === last.control && now.meaning === last.meaning) return;
    last = now;
    cover.style.left = `${now.x}px`;
    cover.style.top = `${now.y}px`;
    document.body.append(cover);
    clearTimeout(coverTimer);
    coverTimer = setTimeout(() => cover.remove(), COVER_MS);
  }

  /** What scrolling or turning the screen has brought under the spot is no reply to the tap. */
  function lookAgain() {
    last = last && findAt(last.x, last.y);
  }

  function watch({ target, clientX, clientY }: MouseEvent) {
    if (target === cover) return;
    last = findAt(clientX, clientY);
    clearTimeout(watchTimer);
    watchTimer = setTimeout(() => {
      last = undefined;
    }, WATCH_MS);
  }

  // A finger and a mouse both send `mouseup` just before their click, and a keyboard does not.
  addEventListener("mouseup", watch, true);
  addEventListener("change", coverIfChanged);
  for (const name of ["scroll", "resize", "mousedown"]) addEventListener(name, lookAgain, true);
  // The field or button that the first tap gave the focus keeps it.
  cover.addEventListener("mousedown", (event) => event.preventDefault());
  new MutationObserver(coverIfChanged).observe(document.body, {
    subtree: true,
    childList: true,
    attributes: true,
    characterData: true,
  });
}
