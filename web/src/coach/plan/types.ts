// The shapes of a plan: a way of playing that guarantees an outcome, and needs no search.

import type { Result, Side } from "../../lib/types";

export interface Rule {
  type: "threat" | "claim" | "pair" | "high_pair";
  cells: string[];
}

/** One of the opponent's lines, and what stops it. */
export interface Stop {
  line: string[];
  /** How many of its cells the opponent has. */
  discs: number;
  by: "claim" | "pair" | "high_pair" | "on_top" | "wins_first";
  cells: string[];
  /** For `wins_first`, the holder's own four. */
  own?: string[];
}

export interface Plan {
  /** The holder. */
  side: Side;
  /** The least that the holder gets. */
  outcome: "win" | "draw";
  kind: "odd_threat" | "even_threat" | "even_line" | "two_odd_threats" | "follow_up" | "pairs" | "no_lines";
  rules: Rule[];
  /** The cells that will be the holder's. */
  cells: string[];
  pairs: string[][];
  /** The cells that the holder never plays. */
  avoid: string[];
  /** The opponent loses at once by playing one of these. */
  poisoned: { column: string; cell: string }[];
  /** The holder's fours to come, each with its empty cells. */
  deciding: { cells: string[]; line: string[] }[];
  /** Most dangerous first. */
  stops: Stop[];
}

/** How a plan stands some moves after it began, and its move if the holder is to move. */
export interface PlanMove {
  pos: string;
  result: Result;
  followed: boolean;
  move?: string;
  moves?: string[];
  why?: "win" | "pair" | "high_pair" | "claim" | "on_top" | "free";
  plan?: Plan;
}
