// The real program and one real Chromium, shared by all the tests.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import AxeBuilder from "@axe-core/playwright";
import { chromium } from "playwright-core";
import { askSite, startStaticHost } from "./static-host.js";

const PATIENCE_MS = 20_000;

export const PARLOR = resolve(process.env.PARLOR ?? "../build/parlor");
/** A built site's folder, to test in place of the server. */
export const SITE = process.env.PARLOR_SITE;

export const pathOf = (program) => execFileSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" }).trim();

export const browser = await chromium.launch({
  executablePath: pathOf("chromium"),
  args: ["--disable-gpu", "--disable-quic"],
});

/** The site's stand-in for a server. It posts through the workers of its `page`. */
async function startSite(home) {
  const host = await startStaticHost(SITE);
  return Object.assign(host, {
    home,
    remove() {
      host.kill();
      rmSync(home, { recursive: true });
    },
    async post(path, body) {
      if (!host.page.url().startsWith(host.link)) await host.page.goto(host.link);
      return askSite(host.page, path, body);
    },
  });
}

/** A server on loopback with an empty folder for its profiles. */
export async function startServer(...flags) {
  const home = mkdtempSync(join(tmpdir(), "parlor-"));
  if (SITE) return startSite(home);
  let child;
  const server = {
    home,
    async start() {
      const port = server.link ? new URL(server.link).port : "0";
      child = spawn(PARLOR, ["serve", "--no-open", "--port", port, ...flags], {
        env: { ...process.env, PARLOR_HOME: home },
        stdio: ["ignore", "pipe", "pipe"],
      });
      server.deskLink = new Promise((settle) => {
        createInterface(child.stderr).on("line", (line) => line.includes("?desk=") && settle(line.split(" ").at(-1)));
      });
      [server.link] = await once(createInterface(child.stdout), "line");
    },
    async kill() {
      if (child.kill("SIGKILL")) await once(child, "exit");
    },
    async remove() {
      await server.kill();
      rmSync(home, { recursive: true });
    },
    async post(path, body) {
      const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
      const response = await fetch(new URL(`/api/${path}`, server.link), request);
      const answer = await response.json();
      assert.equal(response.status, 200, answer.error);
      return answer;
    },
  };
  await server.start();
  return server;
}

/** Every answer that a server has given any test's page, for answers.js. */
export const heard = [];

function overhear(response) {
  const [, path] = new URL(response.url()).pathname.split("/api/");
  if (!path || !response.ok()) return;
  response.json().then(
    (body) => heard.push({ route: `${response.request().method()} ${path}`, body }),
    () => {},
  );
}

/** A browser profile of its own. `faults` gathers uncaught errors, and breaches of the security policy. */
export async function newVisitor(options = {}) {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 800 },
    reducedMotion: "reduce",
    ...options,
  });
  context.setDefaultTimeout(PATIENCE_MS);
  const faults = [];
  context.on("response", overhear);
  context.on("weberror", (event) => faults.push(event.error().message));
  context.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
  return { context, faults, page: await context.newPage() };
}

/** A test's body, given a fresh server and page. */
export const withPage =
  (body, { flags = [], ...options } = {}) =>
  async () => {
    const server = await startServer(...flags);
    const { context, faults, page } = await newVisitor(options);
    server.page = page;
    try {
      await body(page, server);
      assert.deepEqual(faults, []);
    } catch (error) {
      throw new Error(`${error.message}\nThe page said:\n${await page.locator("body").innerText()}`, { cause: error });
    } finally {
      await context.close();
      await server.remove();
    }
  };

export const see = (page, text) => page.getByText(text).locator("visible=true").first().waitFor();
export const button = (page, name) => page.getByRole("button", { name }).first();
export const click = (page, name) => button(page, name).click();

export async function sitAt(page, server, table, setup) {
  server.page = page; // On the site, each tab has workers of its own.
  await server.post(`games/${table}`, { seed: 1, ...setup });
  await page.goto(`${server.link}#/blackjack/${table}`);
  await see(page, "Change table");
}

export async function press(page, key, thenSee) {
  await page.keyboard.press(key);
  await see(page, thenSee);
}

export const visit = (page, link) => page.getByRole("link", { name: link, exact: true }).click();

export const LAPTOP = { viewport: { width: 1366, height: 650 } };
export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true };
export const PHONE_ON_ITS_SIDE = { viewport: { width: 568, height: 320 }, hasTouch: true };

/** Playwright's and Puppeteer's own waiting need eval, which the page's policy forbids. */
export async function until(page, test, value, patienceMs = PATIENCE_MS) {
  // A page that is being replaced throws.
  const holds = () => page.evaluate(test, value).catch(() => false);
  for (const end = Date.now() + patienceMs; !(await holds()); await setTimeout(50)) {
    assert.ok(Date.now() < end, `it never came true that ${test}`);
  }
}

/** Waits until the text can be read without scrolling, with nothing in front of it. */
export async function seeOnScreen(page, text) {
  const element = await page.getByText(text).locator("visible=true").first().elementHandle();
  await until(
    page,
    (element) => {
      const { left, top, width, bottom } = element.getBoundingClientRect();
      return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint(left + width / 2, y)));
    },
    element,
  );
}

/** Clicks a button, and gives the name and the text of what that downloads. */
export async function downloaded(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), click(page, name)]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
}

function tinyTexts() {
  const hasText = (element) => [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
  const isTiny = (element) => element.offsetWidth > 1 && Number.parseFloat(getComputedStyle(element).fontSize) < 12;
  return [...document.body.querySelectorAll("*")]
    .filter((each) => hasText(each) && isTiny(each))
    .map((each) => each.outerHTML);
}

/** No axe violation, and on the smallest phone nothing too wide or too small to read. */
export async function assertUsable(page) {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .analyze();
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    [],
  );
  const size = page.viewportSize();
  await page.setViewportSize({ width: 320, height: 568 });
  await until(page, () => document.documentElement.scrollWidth <= 320);
  assert.deepEqual(await page.evaluate(tinyTexts), []);
  await page.setViewportSize(size);
}
