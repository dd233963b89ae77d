import { Sprite } from "../widgets/sprite";
import type { Side } from "./view";
import "./banner.css";

export function Banner({ side, text, final }: { side?: Side | null; text: string; final?: boolean }) {
  return (
    <p class={`banner ${final ? "final" : ""}`}>
      {side && <Sprite name={`disc-${side}`} />}
      {text}
    </p>
  );
}
