import type { Position } from "../src/lib/types";
import { addressed, api, expectDrawn, link, refuse } from "./support/coach";
import { button, clickMove, detail, expect, expectMoves, headline, open, test } from "./support/fixtures";
import { extremes, firstPuzzle, solve } from "./support/puzzles";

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

test("a move made with no network says so, and is checked when the network is back", { tag: "@server" }, async ({
  page,
  context,
}) => {
  const puzzle = await firstPuzzle(page, "simpei", { grade: "1", goal: "hold" });
  const { best } = await extremes(page, "simpei", puzzle.pos);
  await open(page, "puzzles", { game: "simpei", id: puzzle.id });
  await expect(page.locator(".puzzle .piece").first()).toBeVisible();
  await context.setOffline(true);
  await clickMove(page, best);
  await expect(detail(page)).toHaveText("Your move will be checked as soon as the server answers.");
  await expect(page.getByText("Can’t reach the server")).toBeInViewport();
  await context.setOffline(false);
  await expect(detail(page)).toHaveText("At the first try, and with no help.");
});

test("a hint, a solution or a check that fails says so, and doesn't spoil the first try", async ({ page }) => {
  const puzzle = await firstPuzzle(page, "connect4", { grade: "1", goal: "win" });
  await refuse(page, /\/(hint|attempt)\?/);
  await open(page, "puzzles", { game: "connect4", id: puzzle.id });
  await button(page, "Solution").click();
  await expect(page.getByRole("alert")).toContainText("The search took too long.");
  await button(page, "Hint").click();
  await expect(detail(page)).toHaveText("The search took too long.");
  await clickMove(page, (await extremes(page, "connect4", puzzle.pos)).best);
  await expect(detail(page)).toHaveText("The search took too long. Play your move again.");

  await page.unrouteAll();
  await solve(page, "connect4", puzzle);
  await expect(detail(page)).toHaveText("At the first try, and with no help.");
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a hint that failed can be asked for again, and counts once it is given", async ({ page }) => {
  const puzzle = await firstPuzzle(page, "connect4", { grade: "1", goal: "win" });
  await refuse(page, /\/hint\?/, 1);
  await open(page, "puzzles", { game: "connect4", id: puzzle.id });
  await button(page, "Hint").click();
  await button(page, "Try again").click();
  await expect(detail(page)).toContainText("You can win right now.");
  await solve(page, "connect4", puzzle);
  await expect(detail(page)).toHaveText("Well done. On to the next one?");
});
