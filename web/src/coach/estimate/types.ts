// What the coach's routes send in place of exact answers, on a board that the solver can't finish in time.

import type { Hint, Judgement, Value, Verdict } from "../types";

/** A guess at what a move or a position is worth to the side that makes it, or is to move. */
export interface Guess {
  /** From -1 to 1. It is no probability. */
  advantage: number;
  /** The exact value, where the short search saw the end. */
  proved?: Value;
}

export interface MoveGuess extends Guess {
  move: string;
}

export interface EstimatedAnalysis extends Guess {
  /** The most promising first. */
  moves: MoveGuess[];
}

/** A judgement whose verdict is only likely. Its reasons and lines are proved. */
export interface Opinion
  extends MoveGuess,
    Pick<Judgement, "number" | "side" | "best" | "choice" | "reasons" | "line" | "better_line"> {
  likely: Verdict;
  best_advantage: number;
  best_proved?: Value;
}

export interface EstimatedHint {
  look: Hint["look"];
  move: Opinion;
}

/** An answer is one or the other, and never both. */
export type Either<Exact, Estimate> = Exact | { estimate: Estimate };

export function tellApart<Exact extends object, Estimate>(
  answer?: Either<Exact, Estimate>,
): { exact?: Exact; estimate?: Estimate } {
  return answer && "estimate" in answer ? { estimate: answer.estimate } : { exact: answer };
}

/** All that is said of a move that was played. */
export type Assessment = Judgement | Opinion;

export const isOpinion = (assessment: Assessment): assessment is Opinion => "likely" in assessment;

export const bestGuess = ({ best_advantage, best_proved }: Opinion): Guess => ({
  advantage: best_advantage,
  proved: best_proved,
});
