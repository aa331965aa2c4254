// The shapes that the coach's routes send.

import type { Side } from "../lib/types";
import type { Plan } from "./plan/types";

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
  /** A plan that gives the outcome, here or after one move. */
  plan?: Reason;
}

export type Verdict = "best" | "inaccuracy" | "mistake" | "blunder";

export interface Reason {
  code: string;
  /** `offered` is the page’s own, for a plan that the side to move can begin. */
  by: "played" | "reply" | "better" | "prevented" | "threatened" | "offered";
  side: Side;
  /** The moves from the position before the judged move to the board that `cells` and `lines` are on. */
  path: string[];
  move: string;
  forced?: boolean;
  cells: string[];
  lines: string[][];
  plan?: Plan;
  /** Where `no_short_reason` leads to no plan, the code of the pattern that it does lead to. */
  pattern?: string;
}

export interface Judgement extends MoveValue {
  number: number;
  side: Side;
  verdict: Verdict;
  best: string[];
  best_value: Value;
  /** Whether the legal moves differed in value. */
  choice: boolean;
  /** For an error: how hard it was to see, from 1. */
  difficulty?: number;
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
