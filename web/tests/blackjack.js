import assert from "node:assert/strict";
import { it } from "node:test";
import { assertUsable, button, click, see, withPage } from "./harness.js";

async function sitAt(page, server, table, setup) {
  await server.post(`games/${table}`, { seed: 1, ...setup });
  await page.goto(`${server.link}#/blackjack/${table}`);
  await see(page, "Change table");
}

async function press(page, key, thenSee) {
  await page.keyboard.press(key);
  await see(page, thenSee);
}

export function blackjack() {
  it(
    "plays the arcade by keyboard, with the cards dealt one by one and read out",
    withPage(
      async (page, server) => {
        await server.post("games/arcade", { cards: "KH 6C 2S QD 3H 9S" });
        await page.goto(server.link);
        await see(page, "Drills");
        await assertUsable(page);
        await page.getByRole("link", { name: "Arcade" }).press("Enter");
        await see(page, "Place your bet");
        await page.keyboard.type("501");
        await page.keyboard.press("Enter");
        await page.getByRole("alert").getByText("$500").waitFor();
        await page.getByLabel("Bet $").fill("12.50");
        await press(page, "Enter", "You get king of hearts.");
        assert.equal(await page.getByRole("img", { name: "face-down card" }).count(), 1);
        await press(page, "h", "Your hand is 15");
        await press(page, "s", "$512.50");
        await see(page, "Dealer turns over queen of diamonds");
      },
      { reducedMotion: "no-preference" },
    ),
  );

  it(
    "plays the classroom with its own keys, and explains it",
    withPage(async (page, server) => {
      await sitAt(page, server, "classroom", { cards: "KH 6C 5S QD 9H 2S" });
      await press(page, "p", "15 playing");
      await press(page, "d", "24 bust");
      await see(page, "1,001 pts");
      await click(page, "How to play");
      await see(page, "1000 points each");
      await assertUsable(page);
    }),
  );

  it(
    "bets chips, insures, splits and doubles by touch, beside another seat and a coach",
    withPage(
      async (page, server) => {
        const seats = [{ name: "<b>Ann</b>" }, { player: "always-stand" }];
        await sitAt(page, server, "casino", { seats, coach: { on: true }, cards: "8H KS AC 8S QD 6D 3D 9H 10C" });
        for (const name of [/^Add \$\s*25$/, /^Add \$\s*5$/, "Deal", "Insure", "Hint"]) await button(page, name).tap();
        await see(page, "the chart says split");
        await button(page, "Split").tap();
        await see(page, "insured for $15");
        await assertUsable(page);
        for (const name of ["Double", "Stand"]) await button(page, name).tap();
        await see(page, "<b>Ann</b> wins $75.");
        await see(page, "Skill and luck");
      },
      { hasTouch: true, viewport: { width: 360, height: 740 } },
    ),
  );

  it(
    "shows the exact edge as the rules change, and then plays by them",
    withPage(async (page, server) => {
      await sitAt(page, server, "casino");
      await see(page, "0.330%");
      await click(page, "Change table");
      await page.getByLabel("What a natural wins").selectOption("6:5");
      await page.getByRole("dialog").getByText("1.690%").waitFor();
      await click(page, "Add a seat");
      await assertUsable(page);
      await click(page, "Sit down");
      await see(page, "blackjack pays 6:5");
      await page.getByRole("list", { name: "Seats" }).getByText("basic").waitFor();
      await click(page, /^Add \$\s*100$/);
      await page.keyboard.press("Enter");
      await page.getByRole("img", { name: / of / }).first().waitFor();
    }),
  );

  it(
    "drills the chart and the count",
    withPage(async (page, server) => {
      await server.post("games/drills", { topic: "soft", seed: 1 });
      await page.goto(`${server.link}#/blackjack/drills`);
      await see(page, "What is your play?");
      await press(page, "s", "the chart says");
      await assertUsable(page);
      await page.getByLabel("Topic").selectOption("running-count");
      await page.getByLabel("Your count").fill("40");
      await press(page, "Enter", "0 of 1");
      await see(page, "✗");
    }),
  );
}
