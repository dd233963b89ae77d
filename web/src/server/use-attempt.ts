import { useState } from "preact/hooks";
import { messageOf } from "./api";

/** Runs something that a person asked for, and gives why the last such thing failed, or "". */
export function useAttempt(): [problem: string, attempt: (work: () => Promise<unknown>) => void] {
  const [problem, setProblem] = useState("");
  const attempt = (work: () => Promise<unknown>) =>
    work().then(
      () => setProblem(""),
      (failure) => setProblem(messageOf(failure)),
    );
  return [problem, attempt];
}
