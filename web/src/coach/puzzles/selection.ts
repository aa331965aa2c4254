// Chooses which puzzle comes next.

import type { Task } from "../types";
import { isSolved, type Progress } from "./progress";

export interface Puzzle extends Task {
  id: string;
  pos: string;
  grade: number;
  themes: string[];
}

export interface Filter {
  grade?: string | number;
  theme?: string;
}

/** With no filter, solving this many of a grade leads on to the next. */
const STEP_UP = 5;

export const matching = (puzzles: Puzzle[], { grade, theme }: Filter) =>
  puzzles.filter((one) => (!grade || one.grade === Number(grade)) && (!theme || one.themes.includes(theme)));

export const countSolved = (puzzles: Puzzle[], { results }: Progress) =>
  puzzles.filter(({ id }) => isSolved(results[id])).length;

/** Prefers a puzzle never tried to a missed one, and that to a solved one. It looks on from `current`, and wraps round. */
export function nextPuzzle(
  puzzles: Puzzle[],
  progress: Progress,
  filter: Filter,
  current?: string,
): Puzzle | undefined {
  const pool = matching(puzzles, filter);
  const place = pool.findIndex(({ id }) => id === current);
  const others = [...pool.slice(place + 1), ...pool.slice(0, Math.max(place, 0))];
  const fresh = others.filter(({ id }) => !progress.results[id]);

  const grades = [...new Set(pool.map(({ grade }) => grade))].sort((a, b) => a - b);
  const due = grades.find((grade) => countSolved(matching(pool, { grade }), progress) < STEP_UP) ?? grades.at(-1);
  return (
    fresh.find(({ grade }) => grade === due) ??
    fresh[0] ??
    others.find(({ id }) => !isSolved(progress.results[id])) ??
    others[0]
  );
}
