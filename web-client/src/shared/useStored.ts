import { useState } from "preact/hooks";
import { load, save } from "./storage";

/** State that this device keeps, under `name`. */
export function useStored<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => load(name, initial));
  function change(next: Value) {
    save(name, next);
    setValue(next);
  }
  return [value, change];
}
