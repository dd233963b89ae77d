import { useLayoutEffect } from "preact/hooks";
import { useLatest } from "./use-latest";

/** Keys by their lower-case names. They rest while a dialog is open or a field is being typed in. */
export function useKeys(actions: Record<string, (() => void) | undefined>): void {
  const latest = useLatest(actions);
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
      const owners = `input:not([type=checkbox]), textarea${event.key === "Enter" ? ", select, button, a, summary" : ""}`;
      if (document.querySelector("dialog[open]") || (event.target as Element).closest?.(owners)) return;
      const action = latest.current[event.key.toLowerCase()];
      if (!action) return;
      event.preventDefault();
      action();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}
