import { useMemo, useState } from "preact/hooks";

/**
 * State that starts anew whenever `key` changes, also back to a key that it had before. A late
 * reply that sets it for an earlier key changes nothing.
 */
export function useFresh<Value>(key: string, initial: Value): [Value, (value: Value) => void] {
  const kept = useMemo(() => ({ value: initial }), [key]);
  const [, setChanges] = useState(0);
  function set(value: Value) {
    kept.value = value;
    setChanges((changes) => changes + 1);
  }
  return [kept.value, set];
}
