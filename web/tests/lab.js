import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { it } from "node:test";
import { assertUsable, click, PHONE, see, seeOnScreen, visit, withPage } from "./harness.js";

export function lab() {
  it(
    "values a chart and thresholds as they are edited",
    withPage(async (page, server) => {
      await page.goto(`${server.link}#/lab/chart`);
      await click(page, "Start from the best");
      await page.locator(".worth strong").getByText("+0.353%").waitFor();
      await click(page, "hard 16 against 6: stand");
      await page.getByRole("button", { name: "hard 16 against 6: hit, which costs" }).press("s");
      await page.locator(".worth strong").getByText("+0.353%").waitFor();
      await click(page, "Start as the dealer");
      await page.locator(".worth strong").getByText("-3.360%").waitFor();
      await click(page, "Undo");
      await page.locator(".worth strong").getByText("+0.353%").waitFor();
      await page.getByRole("combobox", { name: "Rules" }).selectOption("casino");
      const buffer = Buffer.from(`\ufeff${readFileSync("../tests/reference/charts/basic-6d-s17.csv")}`, "utf16le");
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), click(page, "Open a chart file")]);
      await chooser.setFiles({ name: "basic.csv", mimeType: "text/csv", buffer });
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

  it(
    "shows a comparison's result on a phone without scrolling by hand",
    withPage(async (page, server) => {
      await page.goto(`${server.link}#/lab/compare`);
      await click(page, "Run");
      await see(page, "After 10,000 rounds");
      await seeOnScreen(page, "Play this many rounds");
    }, PHONE),
  );

  it(
    "draws the search while it runs",
    withPage(
      async (page, server) => {
        await page.goto(`${server.link}#/lab/search`);
        await page.getByLabel("Rounds in each trial").fill("5e5");
        await click(page, "Search");
        await see(page, /After [1-9] of 20 steps/);
        await see(page, "+0.353%");
        await see(page, "−3.360%");
        await click(page, "Cancel");
        await see(page, "Cancelled");
      },
      { flags: ["--threads", "1"] },
    ),
  );

  it(
    "gives a counter index plays and sitting out, or says why not",
    withPage(async (page, server) => {
      await page.goto(`${server.link}#/lab/counting`);
      await page.getByLabel("Rounds", { exact: true }).fill("1e4");
      await page.getByLabel("Sit out below count").fill("-1");
      await page.getByLabel("Index plays").check();
      await click(page, "Run");
      await see(page, /--sit-out-below=-1/);
      await see(page, /--indices indices\.csv/);
      await page.getByLabel("System").selectOption("zen");
      await click(page, "Run");
      await see(page, /no indices are built in/i);
    }),
  );

  it(
    "stops a ruined counter",
    withPage(async (page, server) => {
      await page.goto(`${server.link}#/lab/counting`);
      await page.getByLabel("Bankroll, in units").fill("1");
      await page.getByLabel("Rounds", { exact: true }).fill("1e5");
      await click(page, "Run");
      await see(page, /(9\d|100)\.\d% have done so by round 100,000/);
      await page.getByRole("img", { name: "The range of bankrolls" }).hover();
      assert.equal(await page.locator("figure").last().locator("strong").textContent(), "0");
    }),
  );
}
