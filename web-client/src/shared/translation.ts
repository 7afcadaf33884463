// A browser that translates a page swaps each text node for a <font> element, and Preact would go
// on writing to nodes that are no longer shown. So the nodes are put back for the length of each
// render, and those that it left unchanged get their translations again.

import { options } from "preact";

export function followTranslation(): void {
  const originals = new Map<Element, Text>();

  function noteSwaps(records: MutationRecord[]) {
    for (const { removedNodes, addedNodes, previousSibling, nextSibling } of records) {
      const translation = [addedNodes[0], previousSibling, nextSibling].find(
        (node): node is Element => node?.nodeName === "FONT" && !originals.has(node as Element),
      );
      const original = removedNodes[0];
      if (translation && original instanceof Text) originals.set(translation, original);
    }
  }
  const observer = new MutationObserver(noteSwaps);
  observer.observe(document.body, { subtree: true, childList: true });

  function renderUntranslated(render: () => void) {
    noteSwaps(observer.takeRecords());
    const swaps = [...originals].map(([translation, node]) => ({
      translation,
      node,
      words: node.data,
    }));
    for (const { translation, node } of swaps) translation.replaceWith(node);
    render();
    for (const { translation, node, words } of swaps) {
      if (node.isConnected && node.data === words) node.replaceWith(translation);
      else originals.delete(translation);
    }
    observer.takeRecords();
  }
  options.debounceRendering = (render) => Promise.resolve(render).then(renderUntranslated);
}
