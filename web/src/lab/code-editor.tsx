import { useState } from "preact/hooks";
import type { Rules } from "../server/about";
import { post } from "../server/api";
import { useAsync } from "../server/use-answer";
import { createKeptStore } from "../support/store";
import { Button } from "../widgets/button";
import { Choice, Form, TextField } from "../widgets/fields";
import { Panel } from "../widgets/panel";
import { CostedChart } from "./costed-chart";
import { myScripts } from "./players";
import type { PlayerAnalysis, Receipt } from "./reports";
import { EXAMPLES } from "./script/examples";
import { answersOf } from "./script/run";
import { Worth } from "./worth";
import "./code-editor.css";

const [FIRST_NAME = "", FIRST_SOURCE = ""] = Object.entries(EXAMPLES)[0] ?? [];
const draft = createKeptStore("draft", { name: FIRST_NAME, source: FIRST_SOURCE });

export function CodeEditor({ rules }: { rules: Rules }) {
  const { name, source } = draft.use();
  const saved = myScripts.use();
  const [tried, setTried] = useState<{ name: string; source: string; at: number }>();
  const asked = useAsync(async () => {
    if (!tried) return undefined;
    const player = { name: tried.name, answers: await answersOf(tried.name, tried.source, rules) };
    return post<Receipt<PlayerAnalysis>>("lab/analyze", { rules, player });
  }, [tried, rules]);
  const report = asked.answer?.report;

  function run() {
    const named = name.trim() || "my player";
    myScripts.set({ ...saved, [named]: source });
    setTried({ name: named, source, at: Date.now() });
  }

  const opener = (label: string, sources: Record<string, string>) => (
    <Choice
      label={label}
      value=""
      options={[["", "choose…"], ...Object.keys(sources)]}
      onChange={(chosen) => chosen && draft.set({ name: chosen, source: sources[chosen] ?? "" })}
    />
  );
  const forget = () => myScripts.set(Object.fromEntries(Object.entries(saved).filter(([each]) => each !== name)));

  return (
    <div class="room">
      <Panel title="Write a player">
        <div class="row">
          {opener("Start from an example", EXAMPLES)}
          {Object.keys(saved).length > 0 && opener("Open one of yours", saved)}
        </div>
        <textarea
          class="code"
          aria-label="Your player's JavaScript"
          rows={12}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          value={source}
          onInput={(event) => draft.set({ name, source: event.currentTarget.value })}
          onKeyDown={(event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && run()}
        />
        <Form onSubmit={run}>
          <TextField label="Name" size={18} value={name} onChange={(text) => draft.set({ name: text, source })} />
          <button type="submit" class="primary">
            Save and run
          </button>
          {Object.hasOwn(saved, name) && (
            <Button kind="quiet" onClick={forget}>
              Delete
            </Button>
          )}
          <p class="faint">Saved players appear under Compare.</p>
        </Form>
        {report && <CostedChart chart={report.chart} costs={report.cells} withPairs={rules["split-hands"] !== "1"} />}
      </Panel>
      <Worth asked={asked} />
    </div>
  );
}
