import type { TableName } from "../shell/about";
import { amount, signed } from "../shell/format";
import { useKeys } from "../shell/hooks";
import { Button, Switch } from "../widgets/controls";
import { Figures, Panel } from "../widgets/layout";
import type { ActionValue, Summary, TableView, Verdict } from "./view";

const GRADES = { right: "✓", close: "≈", mistake: "✗" };

/** Each action's exact value, as a bar to either side of zero. */
function Values({ values, table }: { values: ActionValue[]; table?: TableName }) {
  if (values.length === 0) return null;
  return (
    <table class="values">
      <caption>Expected gain, in bets</caption>
      <tbody>
        {values.map(({ action, ev }) => (
          <tr key={action}>
            <th scope="row">{table === "classroom" && action === "hit" ? "draw" : action}</th>
            <td class="scale">
              <span class={ev < 0 ? "loss" : "gain"} style={{ width: `${50 * Math.min(Math.abs(ev), 1)}%` }} />
            </td>
            <td>{signed(ev, 3)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function VerdictNote({ verdict, table }: { verdict: Verdict; table?: TableName }) {
  return (
    <div class={`note ${verdict.grade}`}>
      <p>
        <strong aria-hidden="true">{GRADES[verdict.grade]}</strong> {verdict.text}
      </p>
      <Values values={verdict.values} table={table} />
    </div>
  );
}

function SummaryPanel({ summary, table }: { summary: Summary; table: TableName }) {
  const gain = (value: number) => amount(table, value, "+");
  return (
    <Panel title="Skill and luck">
      <Figures
        figures={[
          ["Result", gain(summary.result)],
          ["The game's edge", gain(summary.edge)],
          ["Mistakes", gain(summary.mistakes)],
          ["Luck", gain(summary.luck)],
        ]}
      />
      <p>
        {summary.right} of {summary.decisions} decisions right.
      </p>
      {summary.dearest.length > 0 && (
        <details>
          <summary>Dearest mistakes</summary>
          <ul class="plain-list">
            {summary.dearest.map(({ round, text }) => (
              <li key={`${round}${text}`}>
                Round {round}: {text}
              </li>
            ))}
          </ul>
        </details>
      )}
    </Panel>
  );
}

/** `settled` is the view whose cards are all on the table. */
export function CoachPanels({
  view,
  settled,
  send,
}: {
  view: TableView;
  settled: TableView;
  send(command: string): void;
}) {
  const { on, hint, verdict } = view.coach;
  const canHint = settled === view && view.phase === "play";
  const askHint = () => canHint && send("hint");
  const switchTo = (wanted: boolean) => send(wanted ? "coach on" : "coach off");
  useKeys({ "?": askHint, c: () => switchTo(!on) });
  return (
    <>
      <Panel title="Coach" sprite="owl">
        <div class="row spread">
          <Switch label="Judge my play" shortcut="c" value={on} onChange={switchTo} />
          <Button shortcut="?" resting={!canHint} onClick={askHint}>
            Hint
          </Button>
        </div>
        <div aria-live="polite">
          {hint ? (
            <div class="note">
              <p>{hint.text}</p>
              <Values values={hint.values} table={view.table} />
            </div>
          ) : verdict ? (
            <VerdictNote verdict={verdict} table={view.table} />
          ) : (
            <p class="faint">I know the exact value of every choice, and I never peek at a card.</p>
          )}
        </div>
      </Panel>
      {on && settled.coach.summary && <SummaryPanel summary={settled.coach.summary} table={view.table} />}
    </>
  );
}
