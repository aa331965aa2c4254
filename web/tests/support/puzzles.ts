// Puzzles are chosen by their kind and solved from the analysis route, so a rebuilt set needs no change in the tests.

import type { Page } from "@playwright/test";
import type { Puzzle } from "../../src/coach/puzzles/selection";
import type { Analysis } from "../../src/coach/types";
import { api } from "./coach";
import { clickMove, detail, expect, headline } from "./fixtures";

export async function firstPuzzle(page: Page, game: string, filter: Record<string, string>): Promise<Puzzle> {
  const [puzzle] = (await api<{ puzzles: Puzzle[] }>(page, `${game}/puzzles`, filter)).puzzles;
  if (!puzzle) throw new Error(`${game} has no puzzle with ${JSON.stringify(filter)}`);
  return puzzle;
}

/** The best and the worst move in a position. */
export async function extremes(page: Page, game: string, pos: string) {
  const { moves } = await api<Analysis>(page, `${game}/analysis`, { pos });
  return { best: moves[0]?.move ?? "", worst: moves.at(-1)?.move ?? "" };
}

/** Plays the best move each time, against the replies that the page gets too. */
export async function solve(page: Page, game: string, puzzle: Puzzle) {
  let { pos } = puzzle;
  for (let left = puzzle.moves; left > 0; left--) {
    const { best } = await extremes(page, game, pos);
    await clickMove(page, best);
    ({ pos } = await api<{ pos: string }>(page, `${game}/puzzles/${puzzle.id}/attempt`, { pos, move: best }));
    if (left > 1) await expect(detail(page)).toContainText(`Right! ${left - 1} move`);
  }
  await expect(headline(page)).toHaveText("Solved!");
}
