import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { it } from "node:test";
import { assertUsable, click, PARLOR, see, visit, withPage } from "./harness.js";

async function run(page, source) {
  await page.getByLabel("Your player's JavaScript").fill(source);
  await click(page, "Save and run");
}

async function download(page, name, folder) {
  const [file] = await Promise.all([page.waitForEvent("download"), click(page, name)]);
  await file.saveAs(join(folder, name));
  return readFileSync(join(folder, name), "utf8");
}

export function code() {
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
        ["function decide(hand) {\n  return hand.totl > 16 ? 'stand' : 'draw';\n}", "a hand has no totl"],
        ["let asked = 0; function decide() { return ++asked % 2 ? 'stand' : 'draw' }", "answered in two ways"],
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
    "loses no code when an example is opened, and shows no other player's value beside it",
    withPage(async (page, server) => {
      const editor = page.getByLabel("Your player's JavaScript");
      const mine = "function decide() { return 'stand' }";
      await page.goto(`${server.link}#/lab/code`);
      await run(page, mine);
      await see(page, "-13.3");
      await editor.fill(`${mine} // not yet saved`);
      await page.getByLabel("Start from an example").selectOption("first player");
      await see(page, "Run your player to see");
      await click(page, "Save and run");
      await see(page, "-15.80");
      await page.getByLabel("Open one of yours").selectOption("first player");
      assert.equal(await editor.inputValue(), `${mine} // not yet saved`);
    }),
  );

  it(
    "plays one round card by card, keeps a built-in player's name for it, and forgets a deleted player",
    withPage(async (page, server) => {
      await page.goto(`${server.link}#/lab/code`);
      await page.getByLabel("Name", { exact: true }).fill("basic");
      await click(page, "Save and run");
      await click(page, "Watch a round");
      await page.getByRole("slider").press("End");
      await page.getByRole("dialog").locator(".outcome").waitFor();
      await assertUsable(page);
      await page.keyboard.press("Escape");
      await visit(page, "Compare");
      await page.getByLabel("basic 2").check();
      await visit(page, "Code");
      await click(page, "Delete");
      await visit(page, "Compare");
      await click(page, "1K");
      await see(page, "After 1,000 rounds");
    }),
  );
}
