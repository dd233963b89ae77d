import { useState } from "preact/hooks";
import { type PlayedRound, Replay } from "../blackjack/replay";
import { type Rules, useAbout } from "../server/about";
import { post } from "../server/api";
import { useAsync } from "../server/use-answer";
import { Button, Submit } from "../widgets/button";
import { Choice, Form, TextField } from "../widgets/fields";
import { Panel } from "../widgets/panel";
import { CostedChart } from "./costed-chart";
import { deleteSaved, draft, openExample, openSaved, saveDraft } from "./draft";
import { myScripts, type Script, scriptRequest } from "./players";
import type { PlayerAnalysis, Receipt } from "./reports";
import { EXAMPLES } from "./script/examples";
import { Worth } from "./worth";
import "./code-editor.css";

function Watch({ script, rules, onClose }: { script: Script; rules: Rules; onClose(): void }) {
  const asked = useAsync(
    async () => post<PlayedRound>("lab/round", { rules, player: await scriptRequest(script, rules) }),
    script,
  );
  return <Replay title="One round" asked={asked} onClose={onClose} />;
}

export function CodeEditor({ rules }: { rules: Rules }) {
  const { name, source, unsaved } = draft.use();
  const saved = myScripts.use();
  const [tried, setTried] = useState<Script & { at: number }>();
  const [watching, setWatching] = useState(false);
  const { players } = useAbout();
  const asked = useAsync(
    async () =>
      tried && post<Receipt<PlayerAnalysis>>("lab/analyze", { rules, player: await scriptRequest(tried, rules) }),
    [tried, rules],
  );
  const report = asked.answer?.report;

  const run = () => setTried({ ...saveDraft(players), at: Date.now() });

  const opener = (label: string, names: string[], open: (name: string) => void) => (
    <Choice
      label={label}
      value=""
      options={[["", "choose…"], ...names]}
      onChange={(chosen) => {
        if (unsaved) saveDraft(players);
        open(chosen);
        setTried(undefined);
      }}
    />
  );

  return (
    <div class="room">
      <Panel title="Write a player">
        <div class="row">
          {opener("Start from an example", Object.keys(EXAMPLES), openExample)}
          {Object.keys(saved).length > 0 && opener("Open one of yours", Object.keys(saved), openSaved)}
        </div>
        <textarea
          class="code"
          aria-label="Your player's JavaScript"
          rows={12}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          value={source}
          onInput={(event) => draft.set({ name, source: event.currentTarget.value, unsaved: true })}
          onKeyDown={(event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && run()}
        />
        <Form onSubmit={run}>
          <TextField
            label="Name"
            size={18}
            value={name}
            onChange={(text) => draft.set({ name: text, source, unsaved })}
          />
          <Submit>Save and run</Submit>
          {report && <Button onClick={() => setWatching(true)}>Watch a round</Button>}
          {Object.hasOwn(saved, name) && (
            <Button kind="quiet" onClick={() => deleteSaved(name)}>
              Delete
            </Button>
          )}
        </Form>
        <p class="faint">Ctrl-Enter saves and runs too. Saved players appear under Compare.</p>
        {report && <CostedChart chart={report.chart} costs={report.cells} rules={rules} />}
      </Panel>
      <Worth asked={asked} />
      {watching && tried && <Watch script={tried} rules={rules} onClose={() => setWatching(false)} />}
    </div>
  );
}
