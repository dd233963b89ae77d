import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./controls";
import { Sprite } from "./sprite";

export function Panel({ title, sprite, children }: { title: string; sprite?: string; children: ComponentChildren }) {
  return (
    <section class="panel stack">
      <h2>
        {sprite && <Sprite name={sprite} />}
        {title}
      </h2>
      {children}
    </section>
  );
}

/** The parts of a room. The current one is also the screen's heading. */
export function Tabs({ room, parts, current }: { room: string; parts: string[][]; current: string }) {
  return (
    <nav class="tabs" aria-label={room}>
      <h1 class="unseen">{parts.find(([name]) => name === current)?.[1]}</h1>
      {parts.map(([name, label]) => (
        <a key={name} href={`#/${room}/${name}`} aria-current={name === current ? "page" : undefined}>
          {label}
        </a>
      ))}
    </nav>
  );
}

export function Dialog({ title, onClose, children }: { title: string; onClose(): void; children: ComponentChildren }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, unlike mere removal, hands the focus back.
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} class="panel" aria-labelledby={heading} onClose={onClose}>
      <div class="stack">
        <div class="row spread">
          <h2 id={heading}>{title}</h2>
          <Button kind="quiet" shortcut="Escape" onClick={onClose}>
            Close
          </Button>
        </div>
        {children}
      </div>
    </dialog>
  );
}

/** Something wider or longer than its place, which the keyboard can scroll too. */
export function Scroller({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the focus so that the arrow keys can scroll it
    <section class="scroller" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}

export function Figures({ figures }: { figures: [label: string, value: string][] }) {
  return (
    <dl class="figures">
      {figures.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The first cell of each row is its heading. */
export function Sheet({ label, columns, rows }: { label: string; columns: string[]; rows: ComponentChildren[][] }) {
  return (
    <Scroller label={label}>
      <table class="sheet">
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([heading, ...cells], row) => (
            <tr key={row}>
              <th scope="row">{heading}</th>
              {cells.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

/** Read out by screen readers whenever it changes. */
export function Announcement({ text }: { text: string }) {
  return (
    <p class="unseen" role="status">
      {text}
    </p>
  );
}
