// Runs a person's decide(hand, dealer) on every question. It is a worker so that it can be stopped, and the server
// sends it with a policy that lets it reach nothing.

interface Hand {
  total: number;
  soft: boolean;
  cards: number[];
  allowed: string[];
}

/** Question n is about hands[hand[n]] against dealer[n]. */
export interface Questions {
  hands: Hand[];
  hand: number[];
  dealer: number[];
}

export type Outcome = { answers: string } | { problem: string };

const LETTERS = new Map(
  Object.entries({
    stand: "S",
    hit: "H",
    draw: "H",
    double: "D",
    split: "P",
    surrender: "R",
    insure: "I",
    decline: "N",
  }),
);

const report = (outcome: Outcome) => postMessage(outcome);
let occasion = "";

// An error is left uncaught because only then does the browser tell its line, a syntax error's above all.
addEventListener("error", (event) => {
  event.preventDefault();
  report({ problem: `, line ${event.lineno}${occasion}: ${event.error ?? event.message}` });
});

addEventListener(
  "message",
  ({ data: { source, questions } }: MessageEvent<{ source: string; questions: Questions }>) => {
    // biome-ignore lint/security/noGlobalEval: running the person's own code is this worker's job
    const evaluate = eval;
    const decide = evaluate(`${source}\n;typeof decide === "function" && decide`);
    if (!decide) return report({ problem: ": the code must define function decide(hand, dealer)" });
    let answers = "";
    for (const [number, place] of questions.hand.entries()) {
      const hand = questions.hands[place] as Hand;
      const dealer = questions.dealer[number];
      occasion = `, deciding ${hand.cards.join(" ")} (${hand.soft ? "soft" : "hard"} ${hand.total}) against ${dealer}`;
      const word = String(decide({ ...hand, cards: [...hand.cards], allowed: [...hand.allowed] }, dealer));
      const letter = LETTERS.get(word.trim().toLowerCase());
      if (!letter)
        return report({ problem: `${occasion}: it returned ${word}; the choice is ${hand.allowed.join(" or ")}` });
      answers += letter;
    }
    report({ answers });
  },
);
