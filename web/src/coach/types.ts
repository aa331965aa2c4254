// The shapes that the coach's routes send.

import type { Side } from "../lib/types";

/** What a move or a position is worth to the side that makes it, or is to move. */
export interface Value {
  outcome: "win" | "draw" | "loss";
  plies?: number;
}

export interface MoveValue {
  move: string;
  value: Value;
}

export interface Analysis {
  value: Value;
  /** Best first. */
  moves: MoveValue[];
}

export type Verdict = "best" | "inaccuracy" | "mistake" | "blunder";

export interface Reason {
  code: string;
  by: "played" | "reply" | "better" | "prevented" | "threatened";
  side: Side;
  /** The moves from the position before the judged move to the board that `cells` and `lines` are on. */
  path: string[];
  move: string;
  forced?: boolean;
  cells: string[];
  lines: string[][];
}

export interface Judgement extends MoveValue {
  number: number;
  side: Side;
  verdict: Verdict;
  best: string[];
  best_value: Value;
  /** Whether the legal moves differed in value. */
  choice: boolean;
  reasons: Reason[];
  /** Best play that begins with the move. */
  line: string[];
  better_line: string[];
}

export interface Hint {
  value: Value;
  look: { code: string; cells: string[] };
  move: Judgement;
  /** Where every move loses: how the opponent wins, if that is in sight. */
  threat?: Reason;
}

export interface Task {
  side: Side;
  goal: "win" | "hold" | "keep";
  moves: number;
}

export interface Attempt {
  status: "correct" | "solved" | "slower" | "wrong";
  pos: string;
  moves_left?: number;
  refutation: string[];
  move: Judgement;
}
