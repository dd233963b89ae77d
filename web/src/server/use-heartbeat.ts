import { useEffect } from "preact/hooks";
import { useLatest } from "../support/use-latest";

const HEARTBEAT_MS = 2000;

/** Calls `beat` at once, then regularly while the page is in view, and whenever the person comes back to it. */
export function useHeartbeat(beat: () => void): void {
  const latest = useLatest(beat);
  useEffect(() => {
    const beatIfSeen = () => document.hidden || latest.current();
    const timer = setInterval(beatIfSeen, HEARTBEAT_MS);
    addEventListener("focus", beatIfSeen);
    latest.current();
    return () => {
      clearInterval(timer);
      removeEventListener("focus", beatIfSeen);
    };
  }, []);
}
