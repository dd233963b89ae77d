// The code in the editor, and how it moves to and from the saved players.

import { createKeptStore } from "../support/store";
import { MY_CHART, MY_THRESHOLDS, myScripts, type Script } from "./players";
import { EXAMPLES } from "./script/examples";

const [FIRST_NAME = "", FIRST_SOURCE = ""] = Object.entries(EXAMPLES)[0] ?? [];
export const draft = createKeptStore<Script & { unsaved?: boolean }>("draft", {
  name: FIRST_NAME,
  source: FIRST_SOURCE,
});

/** `name`, with a number after it if one of `taken` has it. */
function freeName(name: string, taken: string[]): string {
  let free = name;
  for (let number = 2; taken.includes(free); number++) free = `${name} ${number}`;
  return free;
}

export function saveDraft(builtIn: string[]): Script {
  const { name, source } = draft.get();
  const script = { name: freeName(name.trim() || "my player", [...builtIn, MY_CHART, MY_THRESHOLDS]), source };
  myScripts.set({ ...myScripts.get(), [script.name]: source });
  draft.set(script);
  return script;
}

/** It never takes the name of different code, which saving it would then replace. */
export function openExample(name: string): void {
  const source = EXAMPLES[name] ?? "";
  const others = Object.entries(myScripts.get()).flatMap(([each, code]) => (code === source ? [] : [each]));
  draft.set({ name: freeName(name, others), source });
}

export function openSaved(name: string): void {
  draft.set({ name, source: myScripts.get()[name] ?? "" });
}

export function deleteSaved(name: string): void {
  myScripts.set(Object.fromEntries(Object.entries(myScripts.get()).filter(([each]) => each !== name)));
}
