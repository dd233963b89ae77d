import { useEffect, useState } from "preact/hooks";
import { type Rules, useAbout } from "../server/about";
import { messageOf } from "../server/api";
import { type Game, useGame } from "../server/use-game";
import { spoken } from "../support/format";
import { createKeptStore } from "../support/store";
import { ChartGrid, type GridCell } from "../widgets/chart-grid";
import { Cloth } from "../widgets/cloth";
import { Choice } from "../widgets/fields";
import { Figures } from "../widgets/figures";
import { Announcement, Problem } from "../widgets/messages";
import { Panel } from "../widgets/panel";
import { Card } from "../widgets/sprite";
import { ActionBar, Choices, NumberQuestion, OnlyAction } from "./actions";
import { tableSetups } from "./setups";
import { VerdictNote } from "./verdict";
import type { Choice as Answer, Verdict } from "./view";
import "./drills.css";

interface DrillSetup {
  topic: string;
  rules?: Rules;
  count?: string;
}

interface DrillView {
  step: number;
  topic: string;
  question: { text: string; cards: string[]; upcard: string | null; choices: Answer[] } | null;
  verdict: Verdict | null;
  asked: number;
  right: number;
  learnt: number;
  items: number;
  chart: { hand: string; dealer: string; code: string; asked: number; missed: number; learnt: boolean }[];
}

const keptSetup = createKeptStore<DrillSetup>("drills", { topic: "chart" });

/** A cell shows its play only once it has been asked, so the chart gives no answer away. */
function Progress({ chart }: DrillView) {
  function cell(row: string, upcard: string): GridCell {
    const found = chart.find(({ hand, dealer }) => hand === row && dealer === upcard);
    if (!found?.asked) return { text: "", tone: "", label: "not asked yet" };
    const { code, asked, missed, learnt } = found;
    const tone = learnt ? "play-H" : missed > 0 ? "play-S faulty" : "play-D";
    return {
      text: learnt ? code : "?",
      note: `${asked - missed}/${asked}`,
      tone,
      label: `${missed} of ${asked} missed`,
    };
  }
  return (
    <Panel title="Your chart">
      <p class="faint">Each cell counts your right answers, and shows its play once you have learnt it.</p>
      <ChartGrid rows={[...new Set(chart.map(({ hand }) => hand))]} cell={cell} />
    </Panel>
  );
}

function DrillFelt({ question, step, items }: DrillView) {
  const ending = items === 0 ? "No mistake to retry. Play with the coach on." : "All learnt. Well done!";
  return (
    <Cloth key={step} kind="table drill alone">
      <div class="dealer">
        {question?.upcard && <p class="plate">Dealer</p>}
        {question?.upcard && <Card card={question.upcard} />}
      </div>
      <p class="question">{question?.text ?? ending}</p>
      <div class="cards spread-out">
        {question?.cards.map((card, place) => (
          <Card key={place} card={card} />
        ))}
      </div>
    </Cloth>
  );
}

function Drilling({ game }: { game: Game<DrillSetup, DrillView> }) {
  const { view, setup, send } = game;
  const { question } = view;
  const { topics, count_systems } = useAbout();
  const [error, setError] = useState("");
  const { rules } = tableSetups.casino.get();
  const open = (change: Partial<DrillSetup>) =>
    game.open({ ...setup, rules, ...change }).then(
      () => setError(""),
      (failure) => setError(messageOf(failure)),
    );
  useEffect(() => {
    if (JSON.stringify(setup.rules ?? { rules: "casino" }) !== JSON.stringify(rules)) open({});
  }, []);
  const dealer = question?.upcard ? `Dealer shows ${question.upcard}.` : "";
  return (
    <div class="room">
      <div class="stack">
        <DrillFelt {...view} />
        <ActionBar>
          {!question ? (
            <OnlyAction label="Go again" act={() => open({})} />
          ) : question.choices.length > 0 ? (
            <Choices choices={question.choices} send={send} />
          ) : (
            <NumberQuestion key={view.step} label="Your count" answer={send} />
          )}
        </ActionBar>
        <Problem text={game.error || error} />
        <Announcement
          text={question ? spoken(`${question.cards.join(", ")}. ${dealer} ${question.text}`) : "Finished."}
        />
        {view.chart.length > 0 && <Progress {...view} />}
      </div>
      <Panel title="Coach" sprite="owl">
        <div aria-live="polite">
          {view.verdict ? (
            <VerdictNote verdict={view.verdict} />
          ) : (
            <p class="faint">I deal what you most need, under your casino table's rules. What you miss comes back.</p>
          )}
        </div>
        <Figures
          figures={[
            ["Right", `${view.right} of ${view.asked}`],
            ["Learnt", `${view.learnt} of ${view.items}`],
          ]}
        />
        <div class="row">
          <Choice label="Topic" value={view.topic} options={topics} onChange={(topic) => open({ topic })} />
          {view.topic.endsWith("count") && (
            <Choice
              label="System"
              value={setup.count ?? "hi-lo"}
              options={count_systems}
              onChange={(count) => open({ count })}
            />
          )}
        </div>
      </Panel>
    </div>
  );
}

export function Drills() {
  const game = useGame<DrillSetup, DrillView>("drills", keptSetup);
  return typeof game === "string" ? <Problem text={game} /> : <Drilling game={game} />;
}
