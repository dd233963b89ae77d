import { ChartGrid, type GridCell } from "../widgets/chart-grid";
import { Panel } from "../widgets/panel";
import type { DrillView } from "./view";

/** A cell shows its play only once it has been learnt, so the chart gives no answer away. */
export function DrillChart({ chart }: DrillView) {
  function cell(row: string, upcard: string): GridCell {
    const found = chart.find(({ hand, dealer }) => hand === row && dealer === upcard);
    if (!found?.asked) return { text: "", tone: "", label: "not asked yet" };
    const { code, asked, missed, learnt } = found;
    const tone = learnt ? "play-H" : missed > 0 ? "play-S faulty" : "play-D";
    return {
      text: learnt ? code : "?",
      note: `${asked - missed}/${asked}`,
      tone,
      label: `${missed} of ${asked} missed`,
    };
  }
  return (
    <Panel title="Your chart">
      <p class="faint">Each cell counts your right answers, and shows its play once you have learnt it.</p>
      <ChartGrid rows={[...new Set(chart.map(({ hand }) => hand))]} cell={cell} />
    </Panel>
  );
}
