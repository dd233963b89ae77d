import { type Rules, useAbout } from "../server/about";
import { useJob } from "../server/use-job";
import { grouped, percent, signed, signedPercent } from "../support/format";
import { createKeptStore } from "../support/store";
import { Button, Submit } from "../widgets/button";
import { Choice, Form, Switch, TextField } from "../widgets/fields";
import { Figures } from "../widgets/figures";
import { JobProgress } from "../widgets/job-progress";
import { Panel } from "../widgets/panel";
import { Plot } from "../widgets/plot";
import { type CounterReceipt, type CounterResult, ERRORS_IN_95, type Fan } from "./reports";
import { Takeaway } from "./takeaway";

/** Rarer counts are too noisy to draw. */
const RAREST_COUNT = 0.002;

const counter = createKeptStore("counter", {
  count: "hi-lo",
  ramp: "1:2,2:4,3:8,4:12",
  bankroll: "1000",
  rounds: "2e7",
});
const tactics = createKeptStore("counter-tactics", { indexPlays: false, sitOutBelow: "" });

function EdgeByCount({ result, countName }: { result: CounterResult; countName: string }) {
  const counts = (result.by_count ?? []).filter(({ frequency }) => frequency >= RAREST_COUNT);
  const bound = (side: number) => counts.map(({ edge, stderr }) => edge + side * ERRORS_IN_95 * (stderr ?? 0));
  return (
    <Plot
      label={`The player's edge at each ${countName}. The file counts.csv has the figures.`}
      x={counts.map(({ count }) => count)}
      xLabel={`The ${countName}`}
      yLabel="Player's edge"
      format={(edge) => signedPercent(edge, 1)}
      lines={[
        { label: "Edge", values: counts.map(({ edge }) => edge) },
        { label: "Even", values: counts.map(() => 0) },
      ]}
      bands={[{ label: "95% interval", low: bound(-1), high: bound(1) }]}
    />
  );
}

function BankrollFan({ fan: { rounds, percentiles } }: { fan: Fan }) {
  return (
    <Plot
      label="The range of bankrolls that counters have as the rounds go by."
      x={rounds}
      xLabel="Rounds"
      yLabel="Bankroll, in units"
      lines={[{ label: "The middle counter", values: percentiles["50"] }]}
      bands={[
        { label: "19 counters in 20", low: percentiles["2.5"], high: percentiles["97.5"] },
        { label: "half of them", low: percentiles["25"], high: percentiles["75"] },
      ]}
    />
  );
}

function Results({ receipt, onRamp }: { receipt: CounterReceipt; onRamp(ramp: string): void }) {
  const [result] = receipt.report.players;
  const { fan } = receipt;
  if (!result || receipt.report.rounds === 0) return null;
  return (
    <>
      <Figures
        figures={[
          [
            "Units in 100 rounds",
            `${signed(100 * result.ev, 2)} ± ${grouped(100 * ERRORS_IN_95 * (result.stderr ?? 0), 2)}`,
          ],
          ["Average bet", grouped(result.average_bet, 2)],
          ["Risk of ruin", percent(result.risk_of_ruin)],
          ["Rounds to outrun luck (N0)", result.n0 === null ? "never" : grouped(result.n0)],
          ["SCORE", grouped(result.score, 1)],
        ]}
      />
      <div class="pair">
        <EdgeByCount result={result} countName={`${receipt.report.counting?.count_by} count`} />
        {fan && <BankrollFan fan={fan} />}
      </div>
      {fan && (
        <p>
          A counter who has lost the bankroll stops: {percent(fan.ruined.at(-1) ?? 0)} have done so by round{" "}
          {grouped(fan.rounds.at(-1) ?? 0)}. The risk of ruin is for a lifetime.
        </p>
      )}
      <div class="row">
        <p>
          The best ramp with this spread, on these rounds: <code>{result.best_ramp.ramp || "a flat bet"}</code>
        </p>
        <Button onClick={() => onRamp(result.best_ramp.ramp)}>Try it</Button>
      </div>
      <Takeaway receipt={receipt} />
    </>
  );
}

export function Counting({ rules }: { rules: Rules }) {
  const plan = counter.use();
  const { indexPlays, sitOutBelow } = tactics.use();
  const job = useJob<CounterReceipt>("counting");
  const field = (key: keyof typeof plan) => ({
    value: plan[key],
    onChange: (text: string) => counter.set({ ...plan, [key]: text }),
  });
  function run(ramp: string) {
    counter.set({ ...plan, ramp });
    job.start("lab/simulate", {
      rules,
      players: [{ built_in: "basic" }],
      ...plan,
      ramp: ramp || undefined,
      index_plays: indexPlays,
      sit_out_below: sitOutBelow.trim() || undefined,
    });
  }
  return (
    <Panel title="Counting cards">
      <p>
        A counter plays the best chart, and bets more when the cards left are good. 2:4 means 4 units from a count of 2.
        Index plays also depart from the chart, and insure, when the count calls for it; they are built in for Hi-Lo
        under the casino's rules.
      </p>
      <Form onSubmit={() => run(plan.ramp)}>
        <Choice label="System" options={useAbout().count_systems} {...field("count")} />
        <TextField label="Bet ramp" size={18} {...field("ramp")} />
        <TextField
          label="Sit out below count"
          hint="never"
          size={6}
          value={sitOutBelow}
          onChange={(text) => tactics.set({ indexPlays, sitOutBelow: text })}
        />
        <Switch
          label="Index plays"
          value={indexPlays}
          onChange={(on) => tactics.set({ indexPlays: on, sitOutBelow })}
        />
        <TextField label="Bankroll, in units" size={8} {...field("bankroll")} />
        <TextField label="Rounds" size={8} {...field("rounds")} />
        <Submit>Run</Submit>
      </Form>
      <JobProgress job={job} />
      {job.result && <Results receipt={job.result} onRamp={run} />}
    </Panel>
  );
}
