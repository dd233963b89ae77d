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

/** This sample is asked about twice, to find a player whose answers are not a table. */
const ASKED_AGAIN_EVERY = 7;

const report = (outcome: Outcome) => postMessage(outcome);
let occasion = "";

// An error is left uncaught because only then does the browser tell its line, a syntax error's above all.
addEventListener("error", (event) => {
  event.preventDefault();
  report({ problem: `, line ${event.lineno}${occasion}: ${event.error ?? event.message}` });
});

let unknownField = "";

/** Every hand's prototype, which notes a misspelt field: it would otherwise be a silent `undefined`. */
const watchedHand = new Proxy(
  {},
  {
    get(object, field) {
      if (typeof field === "string" && !(field in object) && field !== "toJSON") unknownField = field;
      return Reflect.get(object, field);
    },
  },
);

function answerAll(source: string, questions: Questions): Outcome {
  // biome-ignore lint/security/noGlobalEval: running the person's own code is this worker's job
  const evaluate = eval;
  const decide = evaluate(`${source}\n;typeof decide === "function" && decide`);
  if (!decide) return { problem: ": the code must define function decide(hand, dealer)" };
  const numbers = [...questions.hand.keys()];
  const askedAgain = numbers.filter((number) => number % ASKED_AGAIN_EVERY === 0).reverse();
  const answers: string[] = [];
  for (const number of [...numbers, ...askedAgain]) {
    const hand = questions.hands[questions.hand[number] ?? 0] as Hand;
    const dealer = questions.dealer[number];
    occasion = `, deciding ${hand.cards.join(" ")} (${hand.soft ? "soft" : "hard"} ${hand.total}) against ${dealer}`;
    const copy = { __proto__: watchedHand, ...hand, cards: [...hand.cards], allowed: [...hand.allowed] };
    const word = String(decide(copy, dealer));
    if (unknownField) return { problem: `: a hand has no ${unknownField}, only ${Object.keys(hand).join(", ")}` };
    const letter = LETTERS.get(word.trim().toLowerCase());
    if (!letter) return { problem: `${occasion}: it returned ${word}; the choice is ${hand.allowed.join(" or ")}` };
    answers[number] ??= letter;
    if (answers[number] !== letter)
      return { problem: `${occasion}: it answered in two ways. It may not use chance or memory.` };
  }
  return { answers: answers.join("") };
}

addEventListener("message", ({ data }: MessageEvent<{ source: string; questions: Questions }>) =>
  report(answerAll(data.source, data.questions)),
);
