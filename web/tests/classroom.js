import assert from "node:assert/strict";
import { request } from "node:http";
import { it } from "node:test";
import { assertUsable, click, newVisitor, see, startServer, withPage } from "./harness.js";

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

export function classroom() {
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
