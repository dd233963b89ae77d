// What only the site has to do. The other suites run against it too.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { gzipSync } from "node:zlib";
import { click, PARLOR, press, SITE, see, sitAt, withPage } from "./harness.js";
import { askSite, followOnSite } from "./static-host.js";

const megabytes = (files) => files.reduce((sum, bytes) => sum + gzipSync(bytes).length, 0) / 1e6;

async function playRounds(page, profile, count) {
  let state = await askSite(page, "games/classroom", { profile });
  for (let step = 0; step < count; ++step) {
    const command = state.view.phase === "play" ? "stand" : "deal";
    const body = { revision: state.revision, command };
    state = await askSite(page, `sittings/${state.id}/commands`, body).catch(() =>
      askSite(page, `sittings/${state.id}`),
    );
  }
}

function jobs() {
  it(
    "gives a seed's very figures, however many workers share the run",
    withPage(async (page, server) => {
      const flags = ["--player", "basic", "--count", "hi-lo", "--ramp", "1:2,3:8", "--rounds", "2e7", "--seed", "7"];
      const expected = JSON.parse(execFileSync(PARLOR, ["blackjack", "simulate", ...flags, "--json"]));
      await page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 3 }));
      const fields = { player: "basic", count: "hi-lo", ramp: "1:2,3:8", rounds: 2e7, seed: 7 };
      const { result } = await followOnSite(page, (await server.post("run/blackjack/simulate", fields)).job);
      for (const field of ["ev", "stderr", "stddev", "wins"]) {
        assert.equal(result.report.players[0][field], expected.players[0][field]);
      }
    }),
  );

  it(
    "plays at a table while a job runs, and reports on what a cancelled job had done",
    withPage(async (page, server) => {
      const { job } = await server.post("run/blackjack/simulate", { player: "basic", rounds: 1e11 });
      await followOnSite(page, job, ({ progress }) => progress > 2e-4);
      await sitAt(page, server, "classroom", { cards: "KH 6C QS QD 9S" });
      await click(page, "Play");
      await see(page, "Your hand is 20");
      await press(page, "s", "Play again");
      await server.post(`jobs/${job}/cancel`, {});
      assert.equal((await followOnSite(page, job)).state, "cancelled");
      assert.deepEqual(await askSite(page, "jobs"), { jobs: [] });
    }),
  );
}

function profiles() {
  it(
    "loses no round to a crashed tab, or to two tabs that play at once",
    withPage(async (page, server) => {
      await server.post("profiles", { name: "Zoë" });
      const other = await page.context().newPage();
      await other.goto(server.link);
      await Promise.all([playRounds(page, "Zoë", 20), playRounds(other, "Zoë", 20)]);
      const { rounds } = await askSite(other, "profiles/history", { name: "Zoë" });
      assert.ok(rounds.length >= 5);
      for (const [index, { bankroll, net }] of [...rounds.entries()].slice(1)) {
        assert.equal(bankroll, rounds[index - 1].bankroll + net);
      }

      const dealt = await askSite(other, "games/casino", { profile: "Zoë", cards: "KH 6C 4S QD 9S" });
      const shown = await askSite(other, "games/casino/commands", { revision: dealt.revision, command: "bet 10" });
      await Promise.all([other.waitForEvent("crash"), other.goto("chrome://crash").catch(() => {})]);
      const again = await page.context().newPage();
      await again.goto(server.link);
      assert.deepEqual((await askSite(again, "games/casino", { profile: "Zoë" })).view.round, shown.view.round);
    }),
  );

  it(
    "says so where the browser keeps nothing, and plays all the same",
    withPage(async (page, server) => {
      await page.addInitScript(() => Object.defineProperty(globalThis, "indexedDB", { value: undefined }));
      await sitAt(page, server, "arcade");
      await see(page, "keeping nothing");
    }),
  );
}

function visits() {
  it(
    "is small, and after one visit plays both games with no server",
    withPage(async (page, server) => {
      await page.goto(server.link);
      await see(page, "works offline too");
      // These are kept for going offline, but nothing waits for them until it needs them.
      const later = /^(book\.bin|network\.bin|sqlite|icon-\d)/;
      assert.ok(megabytes([...server.served].filter(([name]) => !later.test(name)).map(([, bytes]) => bytes)) < 1.5);
      assert.ok(megabytes([...server.served.values()]) < 3);

      server.kill();
      await page.reload();
      await server.post("profiles", { name: "Ann" });
      const { revision } = await server.post("games/connect4", { red: "human", black: "perfect", profile: "Ann" });
      assert.equal((await server.post("games/connect4/commands", { revision, command: "1" })).view.moves[0], "1");
    }),
  );

  it(
    "takes a new version only whole, and only when no other tab is open",
    withPage(async (page, server) => {
      await page.goto(server.link);
      await see(page, "works offline too");
      const script = readFileSync(join(SITE, "service-worker.js"), "utf8");
      const update = () =>
        page.evaluate(async () => {
          const { installing } = await (await navigator.serviceWorker.ready).update();
          return new Promise((settle) => installing.addEventListener("statechange", () => settle(installing.state)));
        });
      server.changed.set("service-worker.js", script.replace('version:"', 'version:"new'));
      server.changed.set("core.js", "// caught half uploaded");
      assert.equal(await update(), "redundant");

      server.changed.delete("core.js");
      const other = await page.context().newPage();
      await other.goto(server.link);
      assert.equal(await update(), "installed");
      await click(page, "Start it now");
      await see(page, "other tabs first");
      await other.close();
      await Promise.all([page.waitForEvent("load"), click(page, "Start it now")]);
      await see(page, "works offline too");
      assert.match(String(await page.evaluate(() => caches.keys())), /^parlor \S+ new\w+$/);
    }),
  );

  it(
    "tells a browser without WebAssembly what it lacks",
    withPage(async (page, server) => {
      await page.addInitScript(() => delete globalThis.WebAssembly);
      await page.goto(server.link);
      await see(page, "lacks the WebAssembly");
    }),
  );
}

export function site() {
  jobs();
  profiles();
  visits();
}
