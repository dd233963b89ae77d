import type { TableName } from "../server/about";
import { signed } from "../support/format";
import type { ActionValue, Verdict } from "./view";
import "./verdict.css";

const GRADES = { right: "✓", close: "≈", mistake: "✗" };

/** Each action's exact value, as a bar to either side of zero. */
export function Values({ values, table }: { values: ActionValue[]; table?: TableName }) {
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
