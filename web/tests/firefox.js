// The main paths in Debian's own Firefox, which Playwright cannot drive.
import assert from "node:assert/strict";
import { after, before, it } from "node:test";
import puppeteer from "puppeteer-core";
import { pathOf, startServer, until as untilOn } from "./harness.js";

const PATIENCE_MS = 60_000;

const launchFirefox = () =>
  puppeteer.launch({ browser: "firefox", executablePath: pathOf("firefox-esr"), timeout: 2 * PATIENCE_MS });

/** The few steps that these tests need, on one of Puppeteer's pages. */
function stepsOn(page) {
  const until = (test, value) => untilOn(page, test, value, PATIENCE_MS);
  const press = (text) => {
    const control = [...document.querySelectorAll("button, a")].find(
      (each) => each.textContent.startsWith(text) && each.getAttribute("aria-disabled") !== "true",
    );
    control?.click();
    return control !== undefined;
  };
  return {
    until,
    see: (text) =>
      until((text) => document.body?.textContent.includes(text), text).catch(async () =>
        assert.fail(`“${text}” is not in:\n${await page.evaluate(() => document.body.textContent)}`),
      ),
    click: (text) => until(press, text),
  };
}

export function firefox() {
  let browser;
  let server;
  let page;
  let steps;
  const faults = [];
  const open = (place) => page.goto(`${server.link}#/${place}`);

  before(async () => {
    [browser, server] = await Promise.all([launchFirefox(), startServer()]);
    page = await browser.newPage();
    page.on("pageerror", (error) => faults.push(error.message));
    steps = stepsOn(page);
  });
  after(() => Promise.all([browser?.close(), server?.remove()]));

  it("plays blackjack under a new profile, and shows the round there", async () => {
    await open("profiles");
    await (await page.waitForSelector("input")).type("Zoë");
    await steps.click("Make it");
    await steps.see("Profile: Zoë");
    await open("blackjack/classroom");
    await steps.click("Play");
    await steps.until(() => document.querySelector(".stand[aria-disabled=false], .outcome") !== null);
    await page.keyboard.press("s");
    await steps.see("Play again");
    await open("profiles");
    await steps.see("Replay 1");
  });

  it("draws Connect Four's board with no nested CSS, which Firefox 115 lacks, and plays on it", async () => {
    assert.doesNotMatch(await (await fetch(new URL("app.css", server.link))).text(), /&/);
    await open("connect4");
    await steps.until(() => document.querySelector(".board")?.offsetHeight > 200);
    await page.keyboard.press("4");
    await steps.see("Move 3");
  });

  it("runs a player's code, tells recursion from a loop, and compares players", async () => {
    const run = async (code) => {
      await open(`lab/code?${new URLSearchParams({ code })}`);
      await steps.see("Read it first");
      await steps.click("Save and run");
    };
    await run("function decide(hand) { return hand.total < 17 ? 'draw' : 'stand' }");
    await steps.see("-3.360%");
    await run("function decide(hand) {\n  return decide(hand) + '';\n}");
    await steps.see("endless recursion");
    await steps.click("Compare");
    await steps.click("1K");
    await steps.see("After 1,000 rounds");
    assert.deepEqual(faults, []);
  });
}
