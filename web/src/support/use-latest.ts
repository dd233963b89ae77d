import { useRef } from "preact/hooks";

/** A reference that always holds the value of the latest drawing, for listeners that outlive it. */
export function useLatest<Value>(value: Value): { readonly current: Value } {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}
