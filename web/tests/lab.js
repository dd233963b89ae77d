import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { it } from "node:test";
import { assertUsable, click, PARLOR, see, withPage } from "./harness.js";

const visit = (page, bench) => page.getByRole("link", { name: bench, exact: true }).click();

async function run(page, source) {
  await page.getByLabel("Your player's JavaScript").fill(source);
  await click(page, "Save and run");
}

async function download(page, name, folder) {
  const [file] = await Promise.all([page.waitForEvent("download"), click(page, name)]);
  await file.saveAs(join(folder, name));
  return readFileSync(join(folder, name), "utf8");
}

export function lab() {
  it(
    "runs a player's code, and compares it by a command line that repeats the result",
    withPage(async (page, server) => {
      await page.goto(`${server.link}#/lab/code`);
      await page.getByLabel("Start from an example").selectOption("mimic the dealer");
      await click(page, "Save and run");
      await see(page, "-3.360%");
      await assertUsable(page);
      await page.getByLabel("Name", { exact: true }).fill("short");
      await run(page, "function decide(hand) { return hand.cards.length < 3 && hand.total < 17 ? 'draw' : 'stand' }");
      await see(page, "no chart holds all of it");

      await visit(page, "Compare");
      await page.getByLabel("short").check();
      await click(page, "10K");
      await see(page, "After 10,000 rounds");
      await assertUsable(page);
      await download(page, "player-short.cjs", server.home);
      const fromPage = await download(page, "course.csv", server.home);
      const command = await page.locator(".takeaway code").textContent();
      const env = { ...process.env, PATH: `${dirname(PARLOR)}:${process.env.PATH}` };
      execSync(`${command} --csv again`, { cwd: server.home, env });
      const figures = (csv) => csv.slice(csv.indexOf("\n")).replace(/short|exec:node player-short.cjs/g, "");
      assert.equal(figures(readFileSync(join(server.home, "again/course.csv"), "utf8")), figures(fromPage));
    }),
  );

  it(
    "says what is wrong with a player's code, and lets it reach nothing",
    withPage(async (page, server) => {
      await page.goto(`${server.link}#/lab/code`);
      const cases = [
        ["function decide() {\n  return (;\n}", /line 2: .*SyntaxError/],
        ["function decide(hand) {\n\n  return hand.no.such;\n}", /line 3, deciding .*TypeError/],
        ["function decide() {}", "it returned undefined"],
        ["function decide() { return 'double' }", "not allowed here"],
        ["const ask = new XMLHttpRequest(); ask.open('GET', '/api/about', false); ask.send();", "NetworkError"],
        ["function decide() { for (;;); }", "stopped after 5 seconds"],
      ];
      for (const [source, message] of cases) {
        await run(page, source);
        await page.getByRole("alert").getByText(message).waitFor();
      }
    }),
  );

  it(
    "values a chart and thresholds as they are edited",
    withPage(async (page, server) => {
      await page.goto(`${server.link}#/lab/chart`);
      await click(page, "Show the best chart");
      await page.locator(".worth strong").getByText("+0.353%").waitFor();
      await click(page, "hard 16 against 6: stand");
      await page.getByRole("button", { name: "hard 16 against 6: hit, which costs" }).press("s");
      await page.locator(".worth strong").getByText("+0.353%").waitFor();
      await page.getByRole("combobox", { name: "Rules" }).selectOption("casino");
      const buffer = Buffer.from(`\ufeff${readFileSync("../tests/reference/charts/basic-6d-s17.csv")}`, "utf16le");
      await page.getByLabel("Open a chart file").setInputFiles({ name: "basic.csv", mimeType: "text/csv", buffer });
      await page.locator(".worth strong").getByText("-0.33").waitFor();
      await assertUsable(page);

      await visit(page, "Thresholds");
      await click(page, "hard 13 against 5: hit");
      await page.getByRole("button", { name: "hard 15 against 5: stand" }).waitFor();
    }),
  );

  it(
    "shows the dealer's busts, the search and a counter, and cancels a long job",
    withPage(async (page, server) => {
      await page.goto(`${server.link}#/lab/dealer`);
      await see(page, "Showing 5: 43%");
      await assertUsable(page);
      await visit(page, "Search");
      await click(page, "Search");
      await see(page, "After 20 of 20 steps");
      await assertUsable(page);

      await visit(page, "Counting");
      await page.getByLabel("Rounds", { exact: true }).fill("1e12");
      await click(page, "Run");
      await see(page, /^\d+%$/);
      await page.reload();
      await click(page, "Cancel");
      await see(page, "This is the result so far");
      await see(page, "Risk of ruin");
      await assertUsable(page);
    }),
  );
}
