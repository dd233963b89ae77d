import { toCsv } from "../shell/download";
import { percent, signedPercent } from "../shell/format";
import type { Asked } from "../shell/hooks";
import { ChartGrid, type GridCell } from "../widgets/chart-grid";
import { Problem } from "../widgets/controls";
import { Panel, Sheet } from "../widgets/layout";
import type { CellCost, Chart, PlayerAnalysis, Receipt } from "./reports";
import { Takeaway } from "./takeaway";

const DEAREST_SHOWN = 6;
const WORDS: Record<string, string> = { H: "hit", S: "stand", D: "double", P: "split", R: "surrender" };

export const meaningOf = (code: string): string =>
  [...code].map((letter) => WORDS[letter.toUpperCase()]).join(", else ");

/** The pixel face has a hyphen, but no minus. */
const inPixelFace = (number: string) => number.replace("−", "-");

interface ChartProps {
  chart: Chart;
  costs?: CellCost[];
  withPairs: boolean;
  onEdit?(row: string, upcard: string, key?: string): void;
}

/** A chart with, in each cell that is not the best, what it costs. */
export function CostedChart({ chart, costs = [], withPairs, onEdit }: ChartProps) {
  function cell(row: string, upcard: string): GridCell {
    const code = chart[row]?.[upcard] ?? "H";
    const fault = costs.find(({ hand, dealer, play }) => hand === row && dealer === upcard && play === code);
    return {
      text: code,
      note: fault && (100 * fault.cost).toFixed(2).replace(/^0/, ""),
      tone: `play-${code.charAt(0)} ${fault ? "faulty" : ""}`,
      label: meaningOf(code) + (fault ? `, which costs ${percent(fault.cost, 3)}` : ""),
    };
  }
  const rows = Object.keys(chart).filter((row) => withPairs || !row.startsWith("pair"));
  return (
    <>
      <ChartGrid rows={rows} cell={cell} onEdit={onEdit} />
      <p class="faint">
        H hit, S stand, D double, P split, R surrender; a second letter is for when the first is not allowed. The number
        in a cell is what it costs, in percent of a bet.
      </p>
    </>
  );
}

function Details({ receipt }: { receipt: Receipt<PlayerAnalysis> }) {
  const { cells = [], departures } = receipt.report;
  const costs = [["hand", "dealer", "play", "best", "cost"], ...cells.map((cell) => Object.values(cell))];
  return (
    <>
      {departures > 0 && <p>This player looks at more than its total, so no chart holds all of it.</p>}
      {cells.length > 0 && (
        <Sheet
          label="Dearest cells"
          columns={["Dearest cells", "Best", "Cost"]}
          rows={cells
            .slice(0, DEAREST_SHOWN)
            .map(({ hand, dealer, best, cost }) => [`${hand} v ${dealer}`, best, percent(cost, 3)])}
        />
      )}
      <Takeaway receipt={receipt} more={departures > 0 ? {} : { "costs.csv": toCsv(costs) }} />
    </>
  );
}

/** A player's exact value, beside the best that a chart can do. */
export function Worth({ asked: { answer, error, waiting } }: { asked: Asked<Receipt<PlayerAnalysis> | undefined> }) {
  const report = answer?.report;
  return (
    <Panel title="Exact value" sprite="flask">
      <Problem text={error} />
      <div class="worth" aria-live="polite" aria-busy={waiting}>
        {report ? (
          <>
            <strong class={report.ev < 0 ? "loss" : "gain"}>{inPixelFace(signedPercent(report.ev, 3))}</strong>
            <p class="faint">
              of a bet each round, with no luck in it. The best {report.best_chart_ev === undefined ? "play" : "chart"}{" "}
              gets {signedPercent(report.best_chart_ev ?? report.optimal_ev, 3)}.
            </p>
          </>
        ) : (
          !error && <p class="faint">{waiting ? "Working it out…" : "Run your player to see what it is worth."}</p>
        )}
      </div>
      {answer && <Details receipt={answer} />}
    </Panel>
  );
}
