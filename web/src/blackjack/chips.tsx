import { Sprite } from "../widgets/sprite";

export const CHIP_VALUES = [1, 5, 25, 100, 500];
const TALLEST_STACK = 8;

/** An amount as a pile of chips, largest at the bottom. It is only a picture: the amount is written beside it. */
export function ChipStack({ value }: { value: number }) {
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
