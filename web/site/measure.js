// node site/measure.js POSITIONS: the site in Chromium and the program take turns at the same work.
// POSITIONS is a file with a Connect Four position at the start of each line. PARLOR_SITE names the site's folder.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { browser, newVisitor, PARLOR, SITE } from "../tests/harness.js";
import { askSite, followOnSite, startStaticHost } from "../tests/static-host.js";

const REPEATS = 3;
const moves = readFileSync(process.argv[2], "utf8").match(/^\d+/gm);
const host = await startStaticHost(SITE);
const system = await browser.newBrowserCDPSession();
const renderers = async () =>
  (await system.send("SystemInfo.getProcessInfo")).processInfo.filter(({ type }) => type === "renderer");
const cpuSeconds = async () => (await renderers()).reduce((sum, { cpuTime }) => sum + cpuTime, 0);
const median = (values) => values.sort((one, other) => one - other)[values.length >> 1].toFixed(2);

async function openSite(cores) {
  const { page } = await newVisitor({ serviceWorkers: "block" });
  await page.addInitScript((value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }), cores);
  await page.goto(host.link);
  return page;
}

async function timeSite(page, job, fields) {
  const [cpu, start] = [await cpuSeconds(), performance.now()];
  const { job: id } = await askSite(page, `run/${job}`, fields);
  if (id) await followOnSite(page, id);
  return { cpu: (await cpuSeconds()) - cpu, wall: (performance.now() - start) / 1000 };
}

function timeProgram(words) {
  const script = 'TIMEFORMAT="%U %S"; { time "$@" >/dev/null 2>&1; } 2>&1';
  const [user, kernel] = String(execFileSync("bash", ["-c", script, "-", PARLOR, ...words.split(" ")])).split(" ");
  return Number(user) + Number(kernel);
}

/** Each time in a new page, whose solver has learnt nothing, after a little of the same work has been compiled. */
async function compare(name, job, warmUp, fields, flags) {
  const ratios = [];
  while (ratios.length < REPEATS) {
    const page = await openSite(1);
    await timeSite(page, job, warmUp);
    ratios.push(timeProgram(`${job.replace("/", " ")} ${flags}`) / (await timeSite(page, job, fields)).cpu);
    await page.context().close();
  }
  console.log(`${name}: ${median(ratios)} of the program's speed, by CPU time`);
}

const rounds = (count) => ({ player: "basic", rounds: count });
await compare("Simulator", "blackjack/simulate", rounds(1e7), rounds(3e8), "--player basic --rounds 3e8 --threads 1");
// Less than this is lost in the program's start-up, and in the 10 ms ticks of Chromium's clock.
const everything = { all: true, removal: true, outcomes: true };
await compare("Analyser", "blackjack/analyze", { ...everything, decks: 8 }, everything, "--all --removal --outcomes");
await compare("Solver", "connect4/solve", { moves: "44444433" }, { moves }, `--threads 1 ${moves.join(" ")}`);

const times = [];
for (const cores of [1, 2]) {
  const page = await openSite(cores);
  await timeSite(page, "blackjack/simulate", rounds(1e7));
  times.push(await timeSite(page, "blackjack/simulate", rounds(1e9)));
  await page.context().close();
}
const [one, two] = times;
console.log(
  `Two workers: ${(one.wall / two.wall).toFixed(2)} times as fast, in ${(two.cpu / one.cpu).toFixed(2)} of the CPU time`,
);

const page = await openSite(8);
await askSite(page, "profiles", { name: "Ann" });
await askSite(page, "games/casino", { profile: "Ann" });
const { revision } = await askSite(page, "games/connect4", { profile: "Ann", from: "44444433", black: "perfect" });
await askSite(page, "games/connect4/commands", { revision, command: "1" });
await timeSite(page, "connect4/solve", { moves: moves.slice(0, 20) });
await timeSite(page, "blackjack/simulate", rounds(1e8));
const peakOf = ({ id }) => readFileSync(`/proc/${id}/status`, "utf8").match(/VmHWM:\s*(\d+)/)[1] / 1000;
console.log(
  `Peak memory of the tab's process, with 8 workers: ${Math.max(...(await renderers()).map(peakOf)).toFixed(0)} MB`,
);

await browser.close();
host.kill();
