// A worker that holds one copy of the C++. It answers questions as the server would, or works on a job.
import { type Answer, type Ask, answerOf, type JobView, type Shift, type Start, type WorkNews } from "../messages";
import { versioned } from "../version";
import { Chance } from "./chance";
import { Databases } from "./databases";
import { KeptFile, openStorage } from "./kept-file";
import { type Core, startCore } from "./module";
import { Stages } from "./stages";

const SOLVER_FILES = ["book.bin", "network.bin"];

const tell: (message: Answer | WorkNews) => void = postMessage.bind(globalThis);
const databases = new Databases();
let core: Promise<Core>;
let kept: KeptFile | undefined;
const solverFiles = new Map<string, Uint8Array>();
let wantsSolver = false;

/** It has a cause that a person can act on, and has left the worker sound. */
class Unavailable extends Error {}

const unavailable = (why: string) => () => Promise.reject(new Unavailable(why));
const notFetched = unavailable("a part of Parlor could not be fetched; check the connection");

async function fetchSolverFile(name: string): Promise<void> {
  const response = await fetch(versioned(name));
  if (!response.ok) throw new Error(response.statusText);
  solverFiles.set(name, new Uint8Array(await response.arrayBuffer()));
}

/** Gets what the module has just asked for in vain, and says whether there was anything. */
async function supply(): Promise<boolean> {
  const wanted = wantsSolver ? "solver" : databases.wanted;
  [wantsSolver, databases.wanted] = [false, undefined];
  if (wanted === "solver") await Promise.all(SOLVER_FILES.map(fetchSolverFile)).catch(notFetched);
  if (wanted === "sqlite") await databases.loadSqlite().catch(notFetched);
  if (wanted === "turn") {
    const refused = unavailable("this browser keeps nothing for Parlor, so it has no profiles; allow it site data");
    kept = new KeptFile(await openStorage().catch(refused), databases);
    databases.hasTurn = true;
  }
  return wanted !== undefined;
}

/** Once a worker has used the profiles, it takes its turn at them for every question. */
async function answer({ question, entropy }: Ask): Promise<Answer> {
  const { answer } = await core;
  let answered = answerOf(500, {});
  do {
    const chance = new Chance(entropy);
    const onAnswer = (given: Answer) => {
      answered = { ...given, entropy: chance.toString(), usedProfiles: databases.asked };
    };
    const onView = (job: JobView) => Object.assign(answered, { job });
    const ask = () => answer({ question, chance, onAnswer, onView });
    databases.asked = false;
    if (kept) await kept.inTurn(ask);
    else ask();
  } while (await supply());
  return answered;
}

async function work(shift: Shift): Promise<WorkNews> {
  const { work } = await core;
  let last: JobView | undefined;
  const onView = (view: JobView) => {
    if (view.state === "running") tell({ view });
    else last = view;
  };
  const onAnswer = ({ status, body }: Answer) => {
    last = status === 200 ? undefined : { state: "failed", progress: 0, ...JSON.parse(body) };
  };
  do {
    const [chance, stages] = [new Chance(shift.entropy), new Stages(shift, tell)];
    work({ question: shift.question, chance, stages, onAnswer, onView });
  } while (await supply());
  return last ? { view: last } : { paused: true };
}

function reasonFor(error: Error): string {
  if (error instanceof Unavailable) return error.message;
  if (error.name === "QuotaExceededError") {
    return "the browser has no more room for profiles. The last step was not made; all before it are safe";
  }
  return `the browser stopped Parlor (${error.message}). The last step was not made`;
}

function failedAnswer(error: Error): Answer {
  return { ...answerOf(500, { error: reasonFor(error) }), broken: !(error instanceof Unavailable) };
}

const failedJob = (error: Error): WorkNews => ({ view: { state: "failed", progress: 0, error: reasonFor(error) } });

addEventListener("message", async ({ data }: MessageEvent<Start | Ask | Shift>) => {
  if ("module" in data) {
    const solverFile = (name: string) => {
      wantsSolver = solverFiles.size < SOLVER_FILES.length;
      return (!wantsSolver && solverFiles.get(name)) || new Uint8Array();
    };
    core = startCore(data, { databases, solverFile });
  } else {
    tell(await ("crew" in data ? work(data).catch(failedJob) : answer(data).catch(failedAnswer)));
  }
});
