import type { Rules } from "../../server/about";
import { post } from "../../server/api";
import type { Outcome, Questions } from "./worker";

const TIME_LIMIT_SECONDS = 5;

let kept: { rules: string; questions: Questions } | undefined;

async function questionsUnder(rules: Rules): Promise<Questions> {
  const key = JSON.stringify(rules);
  if (kept?.rules !== key) kept = { rules: key, questions: await post("lab/questions", { rules }) };
  return kept.questions;
}

/** A letter for each of the server's questions. Rejects if the code fails or takes too long. */
export async function answersOf(name: string, source: string, rules: Rules): Promise<string> {
  const questions = await questionsUnder(rules);
  const worker = new Worker("/worker.js");
  const outcome = await new Promise<Outcome>((settle) => {
    const problem = `: it was stopped after ${TIME_LIMIT_SECONDS} seconds. Look for a loop that never ends.`;
    setTimeout(() => settle({ problem }), 1000 * TIME_LIMIT_SECONDS);
    worker.onmessage = (event) => settle(event.data);
    worker.postMessage({ source, questions });
  });
  worker.terminate();
  if ("problem" in outcome) throw new Error(name + outcome.problem);
  return outcome.answers;
}

/** The code as a program for Node, which `parlor` can run as a player. */
export const asProgram = (source: string): string => `${source}

// Parlor asks on stdin and reads answers on stdout, a line of JSON each.
console.log = console.error;
require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const question = JSON.parse(line);
  if (question.type !== "decide") return;
  process.stdout.write(JSON.stringify({ action: decide(question, question.dealer) }) + "\\n");
});
`;
