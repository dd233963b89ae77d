import type { Game } from "../server/use-game";

// The server's views of a game and its review; docs/connect4.md describes each field.

export type Side = "red" | "black";

export interface ColumnValue {
  outcome: "win" | "draw" | "loss";
  moves_left: number | null;
  text: string;
}

export interface Analysis extends ColumnValue {
  columns: (ColumnValue | null)[];
}

export interface Cell {
  column: number;
  row: number;
}

export interface Connect4View {
  game_number: number;
  red: string;
  black: string;
  /** The columns played, or "-" for none. */
  moves: string;
  turn: Side | null;
  over: boolean;
  winner: Side | null;
  winning_cells: Cell[];
  status: string;
  open_columns: number[];
  reply_due: boolean;
  can_undo: boolean;
  shows_values: boolean;
  values: Analysis | null;
  hint: number[];
  hint_text: string;
  notice: string;
}

export interface Connect4Setup {
  red: string;
  black: string;
  start?: string;
}

export type Sitting = Game<Connect4Setup, Connect4View>;

export interface ReviewedMove {
  move: number;
  side: Side;
  column: number;
  score_before: number;
  score_after: number;
  mistake: boolean;
  better: number[];
  text: string;
}

export interface GameReview {
  review: ReviewedMove[];
  summary: string;
}

export const columnsOf = (moves: string): number[] => [...moves.replace("-", "")].map(Number);
