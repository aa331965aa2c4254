// The shapes that the trainer's routes send. A key names a board and all of its mirror images.

import type { Side } from "../../lib/types";
import type { MoveValue, Value } from "../types";

/** A way to win that needs no search. */
export type Method = "plan" | "forcing";

export interface Keyed {
  key: string;
  pos: string;
}

export interface Course {
  side: Side;
  stem: string;
  finish: Keyed[];
  reach: Keyed[];
  replies: { key: string; moves: string[] }[];
  /** The keys along each model line, from the start. */
  lines: string[][];
}

export interface Choice extends MoveValue {
  key: string;
  method?: Method;
  /** The keys after each reply. */
  next?: string[];
}

export interface Turn extends Keyed {
  value: Value;
  method?: Method;
  /** The learner's winning moves, or the defender's best. */
  choices: Choice[];
}
