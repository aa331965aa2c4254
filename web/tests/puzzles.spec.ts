// Puzzles are chosen by their kind and solved from the analysis route, so a rebuilt set needs no change here.

import type { Page } from "@playwright/test";
import type { Puzzle } from "../src/coach/puzzles/selection";
import type { Analysis } from "../src/coach/types";
import type { Position } from "../src/lib/types";
import { addressed, api, expectDrawn, link } from "./support/coach";
import { button, clickMove, detail, expect, expectMoves, headline, open, test } from "./support/fixtures";

async function firstPuzzle(page: Page, game: string, filter: Record<string, string>): Promise<Puzzle> {
  const [puzzle] = (await api<{ puzzles: Puzzle[] }>(page, `${game}/puzzles`, filter)).puzzles;
  if (!puzzle) throw new Error(`${game} has no puzzle with ${JSON.stringify(filter)}`);
  return puzzle;
}

/** The best and the worst move in a position. */
async function extremes(page: Page, game: string, pos: string) {
  const { moves } = await api<Analysis>(page, `${game}/analysis`, { pos });
  return { best: moves[0]?.move ?? "", worst: moves.at(-1)?.move ?? "" };
}

/** Plays the best move each time, against the replies that the page gets. */
async function solve(page: Page, game: string, puzzle: Puzzle) {
  let { pos } = puzzle;
  for (let left = puzzle.moves; left > 0; left--) {
    const { best } = await extremes(page, game, pos);
    const marked = page.waitForResponse(/\/attempt\?/);
    await clickMove(page, best);
    ({ pos } = await (await marked).json());
    if (left > 1) await expect(detail(page)).toContainText(`Right! ${left - 1} move`);
  }
  await expect(headline(page)).toHaveText("Solved!");
}

for (const game of ["connect4", "simpei"]) {
  test(`${game}: solve a puzzle, go on to the next, and find the progress kept`, async ({ page }) => {
    const puzzle = await firstPuzzle(page, game, { grade: "2", goal: "win" });
    await open(page, "puzzles", { game, id: puzzle.id, grade: "2" });
    await expect(headline(page)).toHaveText("Win in 2 moves");
    await solve(page, game, puzzle);
    await expect(detail(page)).toHaveText("At the first try, and with no help.");
    await expect(page.locator(".stage .winning").first()).toBeVisible();

    await link(page, "Next").click();
    await expect(button(page, "Hint")).toBeEnabled();
    expect(addressed(page).id).not.toBe(puzzle.id);
    await open(page, "puzzles", { game });
    await page.reload();
    await expect(page.getByText(/^1 of \d+ solved, 1 at the first try$/)).toBeVisible();
  });

  test(`${game}: a wrong move is refuted on the board, and the puzzle can be tried again`, async ({ page }) => {
    const puzzle = await firstPuzzle(page, game, { grade: "1", goal: "hold" });
    const start = await api<Position>(page, `${game}/position`, { pos: puzzle.pos });
    await open(page, "puzzles", { game, id: puzzle.id });
    await clickMove(page, (await extremes(page, game, puzzle.pos)).worst);
    await expect(headline(page)).toHaveText("Not that one");
    await expect(detail(page)).toHaveText("Your opponent now wins in 1 move.");
    await expectMoves(page, start.moves.length + 2);
    await expect(page.locator(".stage .winning").first()).toBeVisible();

    await button(page, "Try again").click();
    await expectDrawn(page, ".piece", Object.keys(start.pieces).sort().join(" "));
    await solve(page, game, puzzle);
    await open(page, "puzzles", { game });
    await expect(page.getByText(/^1 of \d+ solved, 0 at the first try$/)).toBeVisible();
  });
}

test("the solution is played out with its reason, and doesn't count as solving", async ({ page }) => {
  const { id } = await firstPuzzle(page, "connect4", { grade: "2", goal: "win", theme: "double_threat" });
  await open(page, "puzzles", { game: "connect4", id });
  await button(page, "Solution").click();
  await expect(headline(page)).toHaveText("Solution");
  await expect(page.locator(".reasons")).toContainText("A double threat");
  await expect(detail(page)).toHaveText("A variation: move 3 of 3.");
  await expect(page.locator(".meter-count")).toHaveText(/^0 \//);
  await button(page, "Try again").click();
  await expect(headline(page)).toHaveText("Win in 2 moves");
  await expect(page.locator(".reasons")).toBeHidden();
});

test("the daily puzzle follows the date, and keeps a streak until a day is missed", async ({ page }) => {
  async function visitOn(date: string) {
    await page.clock.setFixedTime(`${date}T12:00`);
    await open(page, "puzzles", { game: "simpei" });
    await page.reload();
    await expect(link(page, "Solve it")).toBeVisible();
  }

  for (const [date, streak] of Object.entries({ "2027-02-28": "1 day", "2027-03-01": "2 days" })) {
    await visitOn(date);
    await link(page, "Solve it").click();
    await solve(page, "simpei", await api<Puzzle>(page, "simpei/puzzles/daily", { date }));
    await expect(detail(page)).toHaveText(`Daily streak: ${streak}`);
  }
  await visitOn("2027-03-03");
  await expect(page.getByText("Daily streak")).toBeHidden();
});
