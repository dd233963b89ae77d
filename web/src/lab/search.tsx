import { useEffect, useState } from "preact/hooks";
import type { Rules } from "../server/about";
import { useJob } from "../server/use-job";
import { signedPercent } from "../support/format";
import { prefersStillness } from "../support/motion";
import { Button } from "../widgets/button";
import { UPCARDS } from "../widgets/chart-grid";
import { Form, TextField } from "../widgets/fields";
import { Figures } from "../widgets/figures";
import { JobProgress } from "../widgets/job-progress";
import { Panel } from "../widgets/panel";
import { Plot } from "../widgets/plot";
import { Sheet } from "../widgets/sheet";
import { Stepper } from "../widgets/stepper";
import { myThresholds } from "./players";
import type { LearningStep, Receipt, Search } from "./reports";
import { Takeaway } from "./takeaway";

const STEP_MS = 300;
const asPercent = (share: number) => signedPercent(share, 1);

function Trials({ step: { trials, chosen, hand, dealer } }: { step: LearningStep }) {
  const totals = Object.keys(trials).map(Number);
  const results = Object.values(trials);
  return (
    <Plot
      label={`The trials for ${hand} hands against ${dealer}. Standing on ${chosen} did best.`}
      x={totals}
      xLabel={`Standing on ${hand} … against ${dealer}`}
      yLabel="Result of the trial"
      height={220}
      format={asPercent}
      lines={[
        { label: "Trials", values: results },
        {
          label: "Chosen",
          values: results.map((result, index) => (totals[index] === chosen ? result : null)),
          shape: "dots",
        },
      ]}
    />
  );
}

/** The search's steps, played back one at a time. */
function Learning({ receipt }: { receipt: Receipt<Search> }) {
  const { steps, starting_ev, best_ev, best_thresholds, thresholds } = receipt.report;
  const [{ shown, playing }, setPlace] = useState({ shown: prefersStillness() ? steps.length : 0, playing: true });
  useEffect(() => {
    if (!playing || shown === steps.length) return;
    const timer = setTimeout(() => setPlace({ shown: shown + 1, playing }), STEP_MS);
    return () => clearTimeout(timer);
  }, [shown, playing]);

  const values = [starting_ev, ...steps.map(({ ev }) => ev)];
  const latest = steps[Math.max(shown - 1, 0)];
  function learnt(hand: "hard" | "soft", upcard: string) {
    const chosen = steps.slice(0, shown).find((step) => step.hand === hand && step.dealer === upcard)?.chosen;
    const best = best_thresholds[upcard]?.[hand];
    return chosen === undefined || chosen === best ? (chosen ?? "·") : <mark>{`${chosen} (${best})`}</mark>;
  }
  function adopt() {
    myThresholds.set(thresholds);
    location.hash = "#/lab/thresholds";
  }

  return (
    <>
      <Figures
        figures={[
          ["Standing on 17", signedPercent(starting_ev, 3)],
          [`After ${shown} of ${steps.length} steps`, signedPercent(values[shown] ?? starting_ev, 3)],
          ["The true best", signedPercent(best_ev, 3)],
        ]}
      />
      <div class="pair">
        <Plot
          label="The exact value of the thresholds after each step."
          x={values.map((_, step) => step)}
          xLabel="Thresholds settled"
          yLabel="Exact value"
          height={220}
          format={asPercent}
          lines={[
            { label: "Learnt", values: values.map((value, step) => (step <= shown ? value : null)) },
            { label: "The true best", values: values.map(() => best_ev) },
          ]}
        />
        {latest && <Trials step={latest} />}
      </div>
      <Stepper
        label="Step"
        step={shown}
        last={steps.length}
        onChange={(to) => setPlace({ shown: to, playing: false })}
      />
      <Sheet
        label="Thresholds learnt"
        columns={["Stand against", ...UPCARDS]}
        rows={(["hard", "soft"] as const).map((hand) => [hand, ...UPCARDS.map((upcard) => learnt(hand, upcard))])}
      />
      <div class="row spread">
        <p class="faint">Where luck misled the search, the true best is in brackets. More rounds buy fewer of those.</p>
        <Button onClick={adopt}>Make these my thresholds</Button>
      </div>
      <Takeaway receipt={receipt} />
    </>
  );
}

export function ThresholdSearch({ rules }: { rules: Rules }) {
  const [rounds, setRounds] = useState("10000");
  const [seed, setSeed] = useState("");
  const job = useJob<Receipt<Search>>("search");
  return (
    <Panel title="Let the computer learn">
      <p>
        It starts by standing on 17. For each of the dealer's cards, hard and soft, it tries standing on every total
        from 12 to 20 with the same cards, and keeps whichever won most.
      </p>
      <Form onSubmit={() => job.start("lab/optimize", { rules, rounds, seed: seed || undefined })}>
        <TextField label="Rounds in each trial" value={rounds} onChange={setRounds} />
        <TextField label="Seed" hint="any" size={6} value={seed} onChange={setSeed} />
        <button type="submit" class="primary">
          Search
        </button>
      </Form>
      <JobProgress job={job} />
      {job.result && <Learning receipt={job.result} />}
    </Panel>
  );
}
