import assert from "node:assert/strict";
import { request } from "node:http";
import { it } from "node:test";
import { assertUsable, button, click, newVisitor, see, startServer, withPage } from "./harness.js";

const cardsOn = (page) => page.locator(".card").evaluateAll((cards) => cards.map((card) => card.ariaLabel));

function statusOf(link, headers) {
  return new Promise((settle, fail) => {
    request(link, { headers }, (response) => settle(response.resume().statusCode))
      .on("error", fail)
      .end();
  });
}

/** Follows a class's link, and gives a way to ask as that pupil. */
async function join(link) {
  const welcome = await fetch(link);
  await welcome.text();
  const headers = { Cookie: welcome.headers.get("set-cookie").split(";")[0], "Content-Type": "application/json" };
  return async (path, body) => {
    const response = await fetch(new URL(`/api/${path}`, link), {
      method: "POST",
      headers,
      body: JSON.stringify(body),
    });
    assert.equal(response.status, 200);
    return response.json();
  };
}

export function server() {
  it("lets thirty pupils play at once, each with a long job under way", async (test) => {
    const server = await startServer("--classroom", "127.0.0.1");
    test.after(server.remove);
    async function lesson(seat) {
      const ask = await join(server.link);
      await ask("lab/simulate", { players: [{ built_in: "always-stand" }], rounds: "2e8" });
      let state = await ask("games/arcade", { cards: "KH 6C 4S QD 9S" });
      for (const command of [`bet ${seat + 1}`, "stand"]) {
        state = await ask("games/arcade/commands", { revision: state.revision, command });
      }
      assert.equal(state.view.seats[0].cash, 501 + seat);
    }
    await Promise.all(Array.from({ length: 30 }, (_, seat) => lesson(seat)));
  });

  it(
    "keeps a profile's round through a reload and a killed server, and replays it",
    withPage(async (page, server) => {
      await page.goto(`${server.link}#/profiles`);
      await page.getByLabel("New profile").fill("Zoë");
      await click(page, "Make it");
      await see(page, "Profile: Zoë");
      await server.post("games/arcade", { profile: "Zoë", cards: "KH 6C 4S QD 9S" });
      await page.goto(`${server.link}#/blackjack/arcade`);
      await click(page, "Deal");
      await button(page, "Stand").waitFor();
      const dealt = await cardsOn(page);
      assert.equal(dealt.length, 4);
      await page.reload();
      await button(page, "Stand").waitFor();
      assert.deepEqual(await cardsOn(page), dealt);

      await server.kill();
      await see(page, "The server has gone away");
      const reopened = page.waitForResponse(
        (answer) => answer.request().method() === "POST" && /arcade$/.test(answer.url()),
      );
      await server.start();
      await (await reopened).finished();
      await page.getByText("The server has gone away").waitFor({ state: "detached" });
      await click(page, "Stand");
      await see(page, "$510");

      await page.getByRole("link", { name: "Profile: Zoë" }).click();
      await see(page, "6♣ Q♦ 9♠");
      await assertUsable(page);
      await click(page, "Replay 1");
      await page.getByRole("slider").press("End");
      await see(page, /wins? \$10/);
    }),
  );

  it(
    "does not play a move that was chosen in a tab that had fallen behind",
    withPage(async (page, server) => {
      const { revision } = await server.post("games/connect4", { black: "human" });
      // The other tab's move slips in just ahead of this one's.
      await page.route("**/commands", async (route) => {
        await server.post("games/connect4/commands", { revision, command: "1" });
        await route.continue();
      });
      await page.goto(`${server.link}#/connect4`);
      await see(page, "Move 1:");
      await page.keyboard.press("4");
      await see(page, "that was not played");
      assert.equal(await page.locator(".moves code").textContent(), "1");
    }),
  );

  it(
    "lets a class in by its link alone, and ranks the pupils' players",
    withPage(
      async (page, server) => {
        assert.equal(await statusOf(new URL("/", server.link), {}), 403);
        assert.equal(await statusOf(server.link, { Host: "example.invalid" }), 403);
        assert.equal(await statusOf(server.link, { Origin: "http://example.invalid" }), 403);
        const other = await newVisitor();
        for (const [name, pupil] of Object.entries({ Ann: other.page, Ben: page })) {
          await pupil.goto(`${server.link}#/lab/class`);
          await pupil.getByLabel("Your name").fill(name);
          await click(pupil, "Enter");
          await see(pupil, `1. ${name} (you)`);
        }
        await other.context.close();
        await page.getByRole("rowheader", { name: "1. Ann", exact: true }).waitFor();
        assert.equal(await page.getByRole("link", { name: "Profiles" }).count(), 0);
        await assertUsable(page);
      },
      { flags: ["--classroom", "127.0.0.1"] },
    ),
  );
}
