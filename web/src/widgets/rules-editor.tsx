import { type Rules, useAbout } from "../server/about";
import { useAnswer } from "../server/use-answer";
import { percent } from "../support/format";
import { Button } from "./button";
import { Choice, Switch } from "./fields";
import { Problem } from "./messages";
import "./rules-editor.css";

export function HouseEdge({ rules }: { rules: Rules }) {
  const { answer, error, waiting } = useAnswer<{ ev: number }>("lab/edge", { rules });
  return (
    <div class="edge" aria-live="polite" aria-busy={waiting}>
      <Problem text={error} />
      {answer && (
        <p>
          {answer.ev > 0 ? "Player's edge" : "House edge"} <strong>{percent(Math.abs(answer.ev), 3)}</strong>{" "}
          <small>exact, with the best play from a full shoe</small>
        </p>
      )}
    </div>
  );
}

export function RulesEditor({ rules, onChange }: { rules: Rules; onChange(rules: Rules): void }) {
  const { settings, tables } = useAbout();
  const usual = tables[rules.rules];
  const values = { ...usual, ...rules };
  const isSwitch = (key: string) => typeof usual[key] === "boolean";
  const set = (key: string) => (value: string | boolean) => onChange({ ...rules, [key]: value });
  return (
    <div class="stack">
      <div class="row spread">
        <HouseEdge rules={rules} />
        <Button kind="quiet" onClick={() => onChange({ rules: rules.rules })}>
          Usual rules
        </Button>
      </div>
      <div class="settings">
        {settings
          .filter(({ key }) => !isSwitch(key))
          .map(({ key, help, choices }) => (
            <Choice key={key} label={help} value={String(values[key])} options={choices} onChange={set(key)} />
          ))}
      </div>
      <div class="settings">
        {settings
          .filter(({ key }) => isSwitch(key))
          .map(({ key, help }) => (
            <Switch key={key} label={help} value={values[key] === true} onChange={set(key)} />
          ))}
      </div>
    </div>
  );
}
