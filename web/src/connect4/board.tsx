import { useKeys } from "../support/use-keys";
import { Sprite } from "../widgets/sprite";
import type { Cell, ColumnValue, Side } from "./view";
import "./board.css";

const COLUMNS = [1, 2, 3, 4, 5, 6, 7];

interface Props {
  /** The columns played, red first. */
  moves: number[];
  open?: number[];
  winning?: Cell[];
  values?: (ColumnValue | null)[];
  best?: number[];
  onDrop?(column: number): void;
}

const sideOf = (move: number): Side => (move % 2 === 0 ? "red" : "black");

function Value({ value }: { value: ColumnValue }) {
  return (
    <span class={`column-value ${value.outcome}`}>
      {value.outcome}
      <br />
      {value.moves_left ? `in ${value.moves_left}` : "="}
    </span>
  );
}

export function Board({ moves, open = [], winning = [], values, best = [], onDrop }: Props) {
  const drop = (column: number) => () => open.includes(column) && onDrop?.(column);
  useKeys(Object.fromEntries(COLUMNS.map((column) => [column, drop(column)])));
  return (
    <div class="board">
      {COLUMNS.map((column) => {
        const stack = moves.flatMap((played, move) => (played === column ? [move] : []));
        const value = values?.[column - 1];
        const isBest = best.includes(column);
        const words = [stack.map(sideOf).join(", ") || "empty", value?.text, isBest && "best"].filter(Boolean);
        return (
          <button
            key={column}
            type="button"
            class="column"
            aria-label={`Column ${column}: ${words.join("; ")}`}
            aria-keyshortcuts={String(column)}
            aria-disabled={!open.includes(column)}
            onClick={drop(column)}
          >
            <span class="column-top">
              {value && <Value value={value} />}
              <Sprite name={`disc-${sideOf(moves.length)}`} />
            </span>
            <span class="slots">
              {stack.map((move, below) => {
                const wins = winning.some((cell) => cell.column === column && cell.row === below + 1);
                const marks = `${wins ? "wins" : ""} ${move === moves.length - 1 ? "last" : ""}`;
                return (
                  <span key={move} class={`disc ${marks}`} style={{ "--below": below }}>
                    <Sprite name={`disc-${sideOf(move)}`} />
                  </span>
                );
              })}
            </span>
            <span class={`column-number ${isBest ? "best" : ""}`}>{column}</span>
          </button>
        );
      })}
    </div>
  );
}
