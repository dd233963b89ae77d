import { useState } from "preact/hooks";
import type { Rules } from "../server/about";
import { post } from "../server/api";
import { useAnswer } from "../server/use-answer";
import { useAttempt } from "../server/use-attempt";
import { Button } from "../widgets/button";
import { FileButton } from "../widgets/fields";
import { Problem } from "../widgets/messages";
import { Panel } from "../widgets/panel";
import { CostedChart } from "./costed-chart";
import { chartCsv, MY_CHART, myChart, type PlayerRequest } from "./players";
import type { Chart, PlayerAnalysis, Receipt } from "./reports";
import { Worth } from "./worth";

const LARGEST_FILE_KIB = 256;

/** The codes that a click goes through: those that this table has a use for. */
function codesFor(row: string, rules: Rules, inUse: string): string[] {
  const isPair = row.startsWith("pair");
  const doubles = rules.double === "none" ? [] : ["Dh", "Ds"];
  const surrenders = rules.surrender === "none" ? [] : ["Rh", "Rs", ...(isPair ? ["Rp"] : [])];
  return [...new Set(["H", "S", ...(isPair ? ["P", "Ph"] : []), ...doubles, ...surrenders, inUse])];
}

async function textOf(file: File): Promise<string> {
  if (file.size > LARGEST_FILE_KIB << 10) throw new Error(`A chart file may have at most ${LARGEST_FILE_KIB} KiB.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  return new TextDecoder(bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8").decode(bytes);
}

export function ChartEditor({ rules }: { rules: Rules }) {
  const own = myChart.use();
  const [error, attempt] = useAttempt();
  const [earlier, setEarlier] = useState<(Chart | null)[]>([]);
  const player = own ? { name: MY_CHART, chart: chartCsv(own) } : { built_in: "mimic-dealer" };
  const asked = useAnswer<Receipt<PlayerAnalysis>>("lab/analyze", { rules, player });
  const chart = own ?? asked.answer?.report.chart;

  function change(to: Chart) {
    setEarlier([...earlier, own]);
    myChart.set(to);
  }

  function undo() {
    myChart.set(earlier.at(-1) ?? null);
    setEarlier(earlier.slice(0, -1));
  }

  const chartOf = async (player: PlayerRequest) =>
    (await post<Receipt<PlayerAnalysis>>("lab/analyze", { rules, player })).report.chart;
  const startAs = (built_in: string) => attempt(() => chartOf({ built_in }).then(change));
  const load = (file?: File) =>
    file && attempt(async () => change(await chartOf({ name: "your file", chart: await textOf(file) })));

  function onDrag(event: DragEvent) {
    event.preventDefault();
    if (event.type === "drop") load(event.dataTransfer?.files[0]);
  }

  function edit(row: string, upcard: string, key = "") {
    const code = chart?.[row]?.[upcard] ?? "H";
    const codes = codesFor(row, rules, code).filter((each) => each.startsWith(key));
    const next = codes[(codes.indexOf(code) + 1) % codes.length];
    if (chart && next) change({ ...chart, [row]: { ...chart[row], [upcard]: next } });
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the button below does the same for the keyboard
    <div class="room" onDragOver={onDrag} onDrop={onDrag}>
      <Panel title="My chart">
        <p>Click a cell to change it, or type its letter. You can also drop a chart file here.</p>
        <div class="row">
          <Button onClick={() => startAs("mimic-dealer")}>Start as the dealer</Button>
          <Button onClick={() => startAs("basic")}>Start from the best</Button>
          <FileButton label="Open a chart file" onChoose={load} />
          <Button resting={earlier.length === 0} onClick={undo}>
            Undo
          </Button>
        </div>
        <Problem text={error} />
        {chart && <CostedChart chart={chart} costs={asked.answer?.report.cells} rules={rules} onEdit={edit} />}
      </Panel>
      <Worth asked={asked} />
    </div>
  );
}
