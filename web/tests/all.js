// One process, so that the tests share a browser.
import { after, describe } from "node:test";
import { blackjack } from "./blackjack.js";
import { connect4 } from "./connect4.js";
import { browser } from "./harness.js";
import { imports } from "./imports.js";
import { lab } from "./lab.js";
import { server } from "./server.js";

describe("the page", () => {
  after(() => browser.close());
  for (const suite of [blackjack, connect4, lab, server, imports]) describe(suite.name, suite);
});
