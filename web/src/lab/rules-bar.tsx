import { useState } from "preact/hooks";
import { type Rules, type TableName, useAbout } from "../server/about";
import type { Store } from "../support/store";
import { Button } from "../widgets/button";
import { Dialog } from "../widgets/dialog";
import { Choice } from "../widgets/fields";
import { RulesEditor } from "../widgets/rules-editor";

export function RulesBar({ store }: { store: Store<Rules> }) {
  const { tables } = useAbout();
  const rules = store.use();
  const [editing, setEditing] = useState(false);
  const changes = Object.entries(rules).filter(([key, value]) => value !== tables[rules.rules][key]);
  const inWords = changes.map(([key, value]) =>
    value === true ? key : value === false ? `no ${key}` : `${key} ${value}`,
  );
  return (
    <div class="row rules-bar">
      <Choice
        label="Rules"
        value={rules.rules}
        options={Object.keys(tables)}
        onChange={(name) => store.set({ rules: name as TableName })}
      />
      <Button onClick={() => setEditing(true)}>Change rules</Button>
      {changes.length > 0 && <p>but {inWords.join(", ")}</p>}
      {editing && (
        <Dialog title="Rules" onClose={() => setEditing(false)}>
          <RulesEditor rules={rules} onChange={store.set} />
        </Dialog>
      )}
    </div>
  );
}
