import { useEffect, useState } from "preact/hooks";

/** State whose every change is an entry in the browser's history, for as long as the page lives. */
export function useHistory<View>(): [View | undefined, (view: View) => void] {
  const [views] = useState(() => new Map<number, View>());
  const [view, setView] = useState<View>();

  useEffect(() => {
    const onMove = () => setView(views.get(history.state));
    addEventListener("popstate", onMove);
    return () => removeEventListener("popstate", onMove);
  }, []);

  function visit(next: View) {
    // The time, unlike a count, does not name an entry from before a reload too.
    const entry = Date.now();
    views.set(entry, next);
    history.pushState(entry, "");
    setView(next);
  }
  return [view, visit];
}
