import type { ComponentChildren } from "preact";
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
