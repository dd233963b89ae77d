import type { TableName } from "../server/about";
import { amount } from "../support/format";
import { Sprite } from "../widgets/sprite";
import type { StakedHand } from "./view";
import "./stake.css";

export const CHIP_VALUES = [1, 5, 25, 100, 500];
const TALLEST_STACK = 8;

/** An amount as a pile of chips, largest at the bottom. It is only a picture: the amount is written beside it. */
function ChipStack({ value }: { value: number }) {
  const chips: number[] = [];
  let left = Math.ceil(value);
  for (const chip of [...CHIP_VALUES].reverse()) {
    for (; left >= chip && chips.length < TALLEST_STACK; left -= chip) chips.push(chip);
  }
  return (
    <span class="chip-stack">
      {chips.map((chip, height) => (
        <Sprite key={`${height}-${chip}`} name={`stacked-${chip}`} />
      ))}
    </span>
  );
}

export function Stake({ table, hand }: { table: TableName; hand: StakedHand }) {
  const { net, outcome, stake, doubled } = hand;
  return (
    <div class="stake">
      {table !== "classroom" && <ChipStack value={net === null ? stake : stake + net} />}
      {net === null ? (
        table !== "classroom" && `${amount(table, stake)}${doubled ? " doubled" : ""}`
      ) : (
        <span class={`outcome ${net > 0 ? "gain" : net < 0 ? "loss" : "level"}`}>
          {outcome} {net !== 0 && amount(table, Math.abs(net))}
        </span>
      )}
    </div>
  );
}
