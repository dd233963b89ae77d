import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { capitalised } from "../support/format";
import { useKeys } from "../support/use-keys";
import { Button } from "../widgets/button";
import { Form, TextField } from "../widgets/fields";
import type { Choice } from "./view";
import "./actions.css";

type Send = (command: string) => void;

/** The bar under a table. When the control that had the focus goes away, the bar takes it. */
export function ActionBar({ children }: { children: ComponentChildren }) {
  const bar = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) bar.current?.focus({ preventScroll: true });
  });
  return (
    <section ref={bar} class="panel action-bar" aria-label="Your move" tabIndex={-1}>
      {children}
    </section>
  );
}

export function Choices({ choices, resting, send }: { choices: Choice[]; resting?: boolean; send: Send }) {
  useKeys(Object.fromEntries(choices.map(({ key, command }) => [key, () => send(command)])));
  return (
    <div class="row choices">
      {choices.map(({ command, label, key }) => (
        <Button key={command} kind={`big ${command}`} shortcut={key} resting={resting} onClick={() => send(command)}>
          {capitalised(label)}
        </Button>
      ))}
    </div>
  );
}

/** The one thing that there is to do, which Enter does too. */
export function OnlyAction({ label, shortcut, act }: { label: string; shortcut?: string; act(): void }) {
  useKeys({ enter: act, [shortcut ?? "enter"]: act });
  return (
    <Button kind="big primary" shortcut={shortcut ?? "Enter"} onClick={act}>
      {label}
    </Button>
  );
}

export function NumberQuestion({ label, answer, skip }: { label: string; answer: Send; skip?(): void }) {
  const [text, setText] = useState("");
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current?.querySelector("input")?.focus(), []);
  return (
    <div ref={holder}>
      <Form onSubmit={() => answer(text)}>
        <TextField label={label} value={text} size={6} onChange={setText} />
        <button type="submit" class="primary">
          Answer
        </button>
        {skip && <Button onClick={skip}>Skip</Button>}
      </Form>
    </div>
  );
}
