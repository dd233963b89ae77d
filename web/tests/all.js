// One process, so that the tests share a browser.
import { after, describe } from "node:test";
import { blackjack } from "./blackjack.js";
import { classroom } from "./classroom.js";
import { code } from "./code.js";
import { connect4 } from "./connect4.js";
import { drills } from "./drills.js";
import { browser } from "./harness.js";
import { imports } from "./imports.js";
import { lab } from "./lab.js";
import { recovery } from "./recovery.js";

describe("the page", () => {
  after(() => browser.close());
  for (const suite of [blackjack, drills, connect4, code, lab, recovery, classroom, imports])
    describe(suite.name, suite);
});
