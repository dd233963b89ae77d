// The players that a person has made in the lab, which the browser keeps.
import type { Rules } from "../server/about";
import { toCsv } from "../support/download";
import { createKeptStore } from "../support/store";
import { UPCARDS } from "../widgets/chart-grid";
import type { Chart, Thresholds } from "./reports";
import { answersOf } from "./script/run";

export type PlayerRequest =
  | { built_in: string }
  | { name: string; chart: string }
  | { name: string; thresholds: Thresholds }
  | { name: string; answers: string };

export const MY_CHART = "my chart";
export const MY_THRESHOLDS = "my thresholds";

export const standingOn = (total: number): Thresholds =>
  Object.fromEntries(UPCARDS.map((upcard) => [upcard, { hard: total, soft: total }]));

export const myChart = createKeptStore<Chart | null>("chart", null);
export const myThresholds = createKeptStore("thresholds", standingOn(17));
/** JavaScript, by the player's name. */
export const myScripts = createKeptStore<Record<string, string>>("scripts", {});

export const chartCsv = (chart: Chart): string =>
  toCsv([
    ["hand", ...UPCARDS],
    ...Object.entries(chart).map(([row, cells]) => [row, ...UPCARDS.map((upcard) => cells[upcard] ?? "")]),
  ]);

export function useOwnPlayers(): string[] {
  return [...(myChart.use() ? [MY_CHART] : []), MY_THRESHOLDS, ...Object.keys(myScripts.use())];
}

export interface Script {
  name: string;
  source: string;
}

export const scriptRequest = async ({ name, source }: Script, rules: Rules): Promise<PlayerRequest> => ({
  name,
  answers: await answersOf(name, source, rules),
});

/** The player of that name as the server takes it. A script is run to get its answers. */
export async function playerRequest(name: string, rules: Rules): Promise<PlayerRequest> {
  const chart = myChart.get();
  const source = new Map(Object.entries(myScripts.get())).get(name);
  if (name === MY_CHART && chart) return { name, chart: chartCsv(chart) };
  if (name === MY_THRESHOLDS) return { name, thresholds: myThresholds.get() };
  return source === undefined ? { built_in: name } : scriptRequest({ name, source }, rules);
}
