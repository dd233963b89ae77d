import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useJob } from "../server/use-job";
import { capitalised, signed } from "../support/format";
import { Button } from "../widgets/button";
import { JobProgress } from "../widgets/job-progress";
import { Announcement } from "../widgets/messages";
import { Panel } from "../widgets/panel";
import { Plot } from "../widgets/plot";
import { Stepper } from "../widgets/stepper";
import { Banner } from "./banner";
import { Board } from "./board";
import { type Analysis, type Cell, columnsOf, type GameReview, type ReviewedMove } from "./view";

function ValueGraph({ moves, step }: { moves: ReviewedMove[]; step: number }) {
  const forRed = (move: ReviewedMove) => (move.side === "red" ? move.score_after : -move.score_after);
  const values = [moves[0]?.score_before ?? 0, ...moves.map(forRed)];
  return (
    <Plot
      label="The game's value for red after each move. The list of mistakes tells where it turned."
      x={values.map((_, index) => index)}
      xLabel="Move"
      yLabel="← black wins · red wins →"
      height={220}
      format={signed}
      lines={[
        { label: "Value", values, shape: "steps" },
        { label: "Shown", values: values.map((value, index) => (index === step ? value : null)), shape: "dots" },
      ]}
    />
  );
}

/** The position before a mistake, to find a better move in. */
function Retry({ before, mistake, onDone }: { before: number[]; mistake: ReviewedMove; onDone(): void }) {
  const job = useJob<Analysis>();
  const [tried, setTried] = useState<number>();
  useEffect(() => job.start("connect4/analyze", { moves: before.join("") || "-" }), []);
  const columns = job.result?.columns ?? [];
  const value = tried ? columns[tried - 1] : undefined;
  const isFound = value?.outcome === job.result?.outcome;
  const text = value
    ? `${isFound ? "Yes" : "Not that"}: after column ${tried}, ${value.text}.`
    : `Move ${mistake.move}: find a better one for ${mistake.side}`;
  return (
    <>
      <Banner side={mistake.side} text={text} final={value !== undefined && isFound} />
      <Board
        moves={tried ? [...before, tried] : before}
        open={columns.flatMap((each, index) => (each ? [index + 1] : []))}
        onDrop={setTried}
      />
      <Announcement text={text} />
      <JobProgress job={job} />
      <Button onClick={onDone}>Back to the review</Button>
    </>
  );
}

interface Props {
  moves: string;
  /** The four that ended the game. */
  winning?: Cell[];
  /** Starts a game from these moves. */
  onPlayFrom?(moves: string): void;
  children?: ComponentChildren;
}

export function Review({ moves, winning, onPlayFrom, children }: Props) {
  const played = columnsOf(moves);
  const job = useJob<GameReview>();
  const [step, setStep] = useState(played.length);
  const [retried, setRetried] = useState<ReviewedMove>();
  useEffect(() => job.start("connect4/review", { moves }), [moves]);
  const reviewed = job.result?.review ?? [];
  const shown = reviewed[step - 1];
  const text =
    step === 0 ? "The start" : capitalised(shown?.mistake ? shown.text : `move ${step}: ${shown?.text ?? "…"}`);

  function show(move: number, retry?: ReviewedMove) {
    setStep(move);
    setRetried(retry);
  }

  return (
    <div class="room">
      <div class="stack connect4">
        {retried ? (
          <Retry
            key={retried.move}
            before={played.slice(0, retried.move - 1)}
            mistake={retried}
            onDone={() => setRetried(undefined)}
          />
        ) : (
          <>
            <Banner side={shown?.side} text={text} />
            <Board moves={played.slice(0, step)} best={shown?.better} winning={step === played.length ? winning : []} />
            <Announcement text={`${shown ? `${shown.side} played column ${shown.column}.` : ""} ${text}`} />
            <Stepper label="Move" step={step} last={played.length} onChange={setStep} />
          </>
        )}
      </div>
      <Panel title="Review" sprite="owl">
        <JobProgress job={job} />
        {job.result && <p>{job.result.summary}</p>}
        {job.result && <ValueGraph moves={reviewed} step={step} />}
        <ul class="plain-list">
          {reviewed
            .filter((move) => move.mistake)
            .map((move) => (
              <li key={move.move} class="row spread">
                <Button kind="quiet" onClick={() => show(move.move)}>
                  Move {move.move}: {move.side} in column {move.column}
                </Button>
                <Button onClick={() => show(move.move - 1, move)}>
                  Retry<span class="unseen"> move {move.move}</span>
                </Button>
              </li>
            ))}
        </ul>
        <div class="row">
          {children}
          {onPlayFrom && step < played.length && (
            <Button onClick={() => onPlayFrom(played.slice(0, step).join("") || "-")}>Play from here</Button>
          )}
        </div>
      </Panel>
    </div>
  );
}
