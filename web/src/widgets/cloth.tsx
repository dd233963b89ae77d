import type { ComponentChildren } from "preact";
import "./cloth.css";

/** Felt in a wooden rim. */
export function Cloth({ kind, children }: { kind: string; children: ComponentChildren }) {
  return (
    <div class="rim">
      <div class={`felt ${kind}`}>{children}</div>
    </div>
  );
}
