// What a reader would find wrong with a layout. Playwright sends `findMisfits` to the page as text,
// so it holds all that it uses.

/** One sentence for each fault. Elements inside `ignore`, a selector, are passed over. */
export function findMisfits({ ignore, scrolls }) {
  const CONTROLS = "button, a[href], input, select, textarea, summary";
  const SLACK_PX = 1.5;
  const SMALLEST_LINE_PX = 9;
  const root = document.documentElement;
  const faults = new Set();

  const style = (element) => getComputedStyle(element);
  const lineage = (element) => (element === root ? [] : [element, ...lineage(element.parentNode)]);
  const overflows = (box) => box.scrollHeight > box.clientHeight + 1;
  const hasBorder = (box) => !style(box).borderWidth.split(" ").includes("0px");
  const quote = (words) => `"${words.trim().replace(/\s+/g, " ").slice(0, 40)}"`;

  const isShown = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest(".visually-hidden, [inert]") &&
    !(ignore && element.closest(ignore));

  const intersect = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = (box) => box.right - box.left > SLACK_PX && box.bottom - box.top > SLACK_PX;
  const outAcross = (box, frame) =>
    box.left < frame.left - SLACK_PX || box.right > frame.right + SLACK_PX;
  const outDown = (box, frame) =>
    box.top < frame.top - SLACK_PX || box.bottom > frame.bottom + SLACK_PX;

  /** Each line of text, without the room that its font keeps above and below the letters. */
  function* linesIn(scope) {
    const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const { data, parentElement: element } = walker.currentNode;
      if (data.trim() === "" || !isShown(element)) continue;
      const range = new Range();
      range.selectNodeContents(walker.currentNode);
      for (const { left, right, top, bottom, width, height } of range.getClientRects()) {
        const box = { left, right, top: top + height / 4, bottom: bottom - height / 4 };
        if (width > 0) yield { element, box, height, name: quote(data) };
      }
    }
  }

  function* controlsIn(scope) {
    for (const element of [...scope.querySelectorAll(CONTROLS)].filter(isShown)) {
      const label = element.ariaLabel || element.textContent || element.type;
      for (const box of element.getClientRects()) {
        // A link within a sentence is no more than its words.
        if (style(element).display !== "inline") {
          yield { element, box, isControl: true, name: `the control ${quote(label)}` };
        }
      }
    }
  }

  /** Reports what is cut off for good, and returns the part that shows without scrolling. */
  function shownPart({ element, box, name, isControl }) {
    let shown = box;
    let scrollsAcross = false;
    let scrollsDown = false;
    // A badge or a picture may stand over the edge of its box on purpose.
    let inFlow = true;
    let position = isControl ? style(element).position : "static";
    for (const ancestor of lineage(element).slice(isControl ? 1 : 0)) {
      const { overflowX, overflowY, position: own } = style(ancestor);
      if (position === "fixed") break;
      if (position === "absolute" && own === "static") continue;
      position = own;
      const frame = ancestor.getBoundingClientRect();
      const isOutlined =
        inFlow && !isControl && (ancestor.matches("button") || hasBorder(ancestor));
      const holds = (overflow) => overflow !== "visible" || isOutlined;
      inFlow &&= own !== "absolute" && !(ancestor instanceof SVGElement);
      scrollsAcross ||= /auto|scroll/.test(overflowX);
      scrollsDown ||= /auto|scroll/.test(overflowY) && ancestor.clientHeight > 0;
      if (
        (holds(overflowX) && !scrollsAcross && outAcross(box, frame)) ||
        (holds(overflowY) && !scrollsDown && outDown(box, frame))
      ) {
        faults.add(`${name} does not fit in <${ancestor.localName} class="${ancestor.classList}">`);
      }
      if (overflowY !== "visible") shown = intersect(shown, frame);
    }
    const screen = { left: 0, right: root.clientWidth, top: 0, bottom: innerHeight };
    const page = { ...screen, top: -scrollY, bottom: root.scrollHeight - scrollY };
    const reach = position === "fixed" ? screen : page;
    if ((!scrollsAcross && outAcross(box, reach)) || (!scrollsDown && outDown(box, reach))) {
      faults.add(`${name} runs off the screen`);
    }
    return shown;
  }

  const barOf = (element) =>
    lineage(element).find((ancestor) => /fixed|sticky/.test(style(ancestor).position));
  const canScroll = ({ element, bar }) =>
    (!bar && overflows(root)) ||
    lineage(element).some((box) => /auto|scroll/.test(style(box).overflowY) && overflows(box));
  const passesUnder = (a, b) => b.bar && !b.bar.contains(a.element) && canScroll(a);
  const belongsTo = (a, b) =>
    b.isControl &&
    [b.element, ...(b.element.labels ?? [])].some((part) => part.contains(a.element));

  // A piece repeats the number of the square that it covers.
  const repeats = (a, b) => a.name === b.name && a.element instanceof SVGElement;

  function collide(a, b) {
    return (
      hasArea(intersect(a.shown, b.shown)) &&
      a.element !== b.element &&
      !repeats(a, b) &&
      !(belongsTo(a, b) || belongsTo(b, a) || passesUnder(a, b) || passesUnder(b, a))
    );
  }

  const scope = [...document.querySelectorAll(":modal, [aria-modal=true]")].pop() ?? document.body;
  const parts = [...linesIn(scope), ...controlsIn(scope)].map((part) => ({
    ...part,
    shown: shownPart(part),
    bar: barOf(part.element),
  }));
  for (const [index, part] of parts.entries()) {
    if (part.height < SMALLEST_LINE_PX) faults.add(`${part.name} is too small to read`);
    for (const other of parts.slice(index + 1).filter((other) => collide(part, other))) {
      faults.add(`${part.name} and ${other.name} overlap`);
    }
  }
  if (root.scrollWidth > root.clientWidth) faults.add("the page scrolls sideways");
  if (!scrolls && overflows(root)) faults.add("the page is taller than the screen");
  return [...faults];
}

/** Whether all of an element shows without scrolling, with nothing over its middle. */
export async function isInSight(element) {
  const { intersectionRatio, boundingClientRect: box } = await new Promise((resolve) => {
    const observer = new IntersectionObserver(([entry]) => {
      observer.disconnect();
      resolve(entry);
    });
    observer.observe(element);
  });
  const top = document
    .elementsFromPoint(box.x + box.width / 2, box.y + box.height / 2)
    .find((it) => !it.matches(".tap-cover"));
  return intersectionRatio > 0.98 && (element.contains(top) || top?.contains(element));
}
