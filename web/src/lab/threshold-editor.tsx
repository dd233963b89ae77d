import type { Rules } from "../server/about";
import { useAnswer } from "../server/use-answer";
import { Button } from "../widgets/button";
import { Panel } from "../widgets/panel";
import { CostedChart } from "./costed-chart";
import { MY_THRESHOLDS, myThresholds, standingOn } from "./players";
import type { PlayerAnalysis, Receipt } from "./reports";
import { Worth } from "./worth";

const [LOWEST, HIGHEST] = [12, 20];
const TOTALS = Array.from({ length: HIGHEST - LOWEST + 1 }, (_, index) => LOWEST + index);
const KINDS = ["hard", "soft"] as const;

export function ThresholdEditor({ rules }: { rules: Rules }) {
  const thresholds = myThresholds.use();
  const player = { name: MY_THRESHOLDS, thresholds };
  const asked = useAnswer<Receipt<PlayerAnalysis>>("lab/analyze", { rules, player });
  const rowOf = (kind: "hard" | "soft", total: number) =>
    Object.fromEntries(Object.entries(thresholds).map(([upcard, pair]) => [upcard, total >= pair[kind] ? "S" : "H"]));
  const chart = Object.fromEntries(
    KINDS.flatMap((kind) => TOTALS.map((total) => [`${kind} ${total}`, rowOf(kind, total)])),
  );

  /** Moves the threshold just far enough to turn this cell over. */
  function edit(row: string, upcard: string, key?: string) {
    const [kind = "", total] = row.split(" ");
    const wanted = key ?? (chart[row]?.[upcard] === "S" ? "H" : "S");
    const pair = thresholds[upcard];
    if (!pair || !"HS".includes(wanted) || wanted === chart[row]?.[upcard]) return;
    const threshold = Math.min(Number(total) + (wanted === "H" ? 1 : 0), HIGHEST);
    myThresholds.set({ ...thresholds, [upcard]: { ...pair, [kind]: threshold } });
  }

  return (
    <div class="room">
      <Panel title="My thresholds">
        <div class="row spread">
          <p>Twenty numbers make a player: the total that it stands on, hard and soft, against each card.</p>
          <Button onClick={() => myThresholds.set(standingOn(17))}>Stand on 17 everywhere</Button>
        </div>
        <p>Click a cell to move its column's threshold.</p>
        <CostedChart chart={chart} costs={asked.answer?.report.cells} rules={rules} onEdit={edit} />
      </Panel>
      <Worth asked={asked} />
    </div>
  );
}
