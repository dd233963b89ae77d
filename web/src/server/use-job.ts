import { useEffect, useState } from "preact/hooks";
import { get, messageOf, post, Refusal } from "./api";

const POLL_MS = { first: 40, most: 500 };

interface JobState<Result, SoFar> {
  state: "waiting" | "running" | "done" | "cancelled" | "failed";
  progress: number;
  /** What some jobs have found while they run. */
  so_far?: SoFar;
  result?: Result;
  error?: string;
}

export interface Job<Result, SoFar = unknown> extends Partial<JobState<Result, SoFar>> {
  busy: boolean;
  /** Takes the place of the job before. The request may take time to prepare, and may fail. */
  start(path: string, request: object | Promise<object>): void;
  cancel(): void;
}

const isUnderWay = (state?: string) => state === "waiting" || state === "running";

/** Work that the server does in the background. With a name, it is found again after a reload or a visit elsewhere. */
export function useJob<Result, SoFar = unknown>(name?: string): Job<Result, SoFar> {
  const key = `parlor.job.${name}`;
  const [id, setId] = useState(name ? sessionStorage.getItem(key) : null);
  const [job, setJob] = useState<JobState<Result, SoFar>>();
  const fail = (error: unknown) => setJob({ state: "failed", progress: 0, error: messageOf(error) });
  const cancel = () => (id && isUnderWay(job?.state) ? post(`jobs/${id}/cancel`).catch(() => {}) : undefined);

  useEffect(() => {
    let watching = true;
    async function watch() {
      for (let pause = POLL_MS.first; watching; pause = Math.min(1.5 * pause, POLL_MS.most)) {
        try {
          const now = await get<JobState<Result, SoFar>>(`jobs/${id}`);
          if (watching) setJob(now);
          if (!isUnderWay(now.state)) return;
        } catch (error) {
          // One that is only remembered from an earlier server is no news.
          if (error instanceof Refusal) return job || pause > POLL_MS.first ? fail(error) : undefined;
        }
        await new Promise((resume) => setTimeout(resume, pause));
      }
    }
    if (id) watch();
    return () => {
      watching = false;
    };
  }, [id]);

  async function start(path: string, request: object | Promise<object>) {
    setId(null);
    setJob({ state: "waiting", progress: 0 });
    const [body] = await Promise.all([request, cancel()]);
    const started = await post<{ job: string }>(path, body);
    if (name) sessionStorage.setItem(key, started.job);
    setId(started.job);
  }

  return { ...job, busy: isUnderWay(job?.state), start: (path, request) => start(path, request).catch(fail), cancel };
}
