import type { Rules } from "../server/about";
import { percent } from "../support/format";
import { ChartGrid, type GridCell } from "../widgets/chart-grid";
import type { CellCost, Chart } from "./reports";

const WORDS: Record<string, string> = { H: "hit", S: "stand", D: "double", P: "split", R: "surrender" };

const meaningOf = (code: string): string => [...code].map((letter) => WORDS[letter.toUpperCase()]).join(", else ");

interface ChartProps {
  chart: Chart;
  costs?: CellCost[];
  rules: Rules;
  onEdit?(row: string, upcard: string, key?: string): void;
}

/** A chart with, in each cell that is not the best, what it costs. */
export function CostedChart({ chart, costs = [], rules, onEdit }: ChartProps) {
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
  const rows = Object.keys(chart).filter((row) => rules["split-hands"] !== "1" || !row.startsWith("pair"));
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
