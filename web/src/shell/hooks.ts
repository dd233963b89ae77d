import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { connection, messageOf, post } from "./api";

export const prefersStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** A reference that always holds the value of the latest drawing, for listeners that outlive it. */
export function useLatest<Value>(value: Value): { readonly current: Value } {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}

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

export interface Asked<Answer> {
  /** While a new question is under way, this is still the answer to the one before. */
  answer?: Answer;
  error?: string;
  waiting: boolean;
}

/** The answer to a question that changes nothing, asked again whenever `key` changes or the server comes back. */
export function useAsync<Answer>(ask: () => Promise<Answer>, key: unknown): Asked<Answer> {
  const [asked, setAsked] = useState<{ key?: string; answer?: Answer; error?: string }>({});
  const text = JSON.stringify(key);
  const up = connection.use() === "up";
  useEffect(() => {
    let wanted = up;
    if (up) {
      ask().then(
        (answer) => wanted && setAsked({ key: text, answer }),
        (error) => wanted && setAsked({ key: text, error: messageOf(error) }),
      );
    }
    return () => {
      wanted = false;
    };
  }, [text, up]);
  return { ...asked, waiting: asked.key !== text };
}

export const useAnswer = <Answer>(path: string, question: object): Asked<Answer> =>
  useAsync(() => post<Answer>(path, question), [path, question]);
