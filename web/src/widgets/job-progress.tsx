import type { Job } from "../server/use-job";
import { percent } from "../support/format";
import { Button } from "./button";
import { Announcement, Problem } from "./messages";
import "./job-progress.css";

export function JobProgress({ job }: { job: Job<unknown> }) {
  const { state, progress, busy, error, result } = job;
  return (
    <>
      {busy && (
        <div class="row job">
          <progress aria-label="Progress" {...(progress ? { value: progress } : {})} />
          <p>{state === "waiting" ? "Waiting" : progress ? percent(progress, 0) : "Working"}</p>
          <Button onClick={job.cancel}>Cancel</Button>
        </div>
      )}
      {state === "cancelled" && <p class="note">Cancelled. {result !== undefined && "This is the result so far."}</p>}
      <Problem text={error} />
      <Announcement text={busy ? "Working." : state === "done" ? "The result is ready." : ""} />
    </>
  );
}
