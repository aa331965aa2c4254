import type { Page } from "@playwright/test";
import type { Judgement } from "../src/coach/types";
import { addressed, expectDrawn, hold, link, MUST_BLOCK, reason, refuse } from "./support/coach";
import { button, clickMove, detail, expect, expectMoves, headline, open, test } from "./support/fixtures";
import { SCRIPTS, tally } from "./support/games";
import { SLOW_LOSS } from "./support/plans";

const verdicts = (page: Page) =>
  page.locator(".game-moves button").evaluateAll((all) => all.map((one) => one.dataset.verdict ?? "unknown"));

/** Games against `perfect` in which the player's first move throws the game away, and `better` would not have. */
const DEFEATS = [
  { game: "connect4", pos: MUST_BLOCK, side: "1", moves: ["1"], deciding: 1, why: "missed_block", better: "6" },
  { game: "simpei", pos: "L", side: "2", moves: ["B", "Z"], deciding: 2, why: "far_reply", better: "M" },
];

for (const { game, pos, side, moves, deciding, why, better } of DEFEATS) {
  test(`${game}: lose a game, review it, and try again from the deciding move`, async ({ page }) => {
    await open(page, "play", { game, pos, side, level: "perfect" });
    await expect(button(page, "Perfect")).toHaveAttribute("aria-pressed", "true");
    for (const move of moves) await clickMove(page, move);
    await expect(headline(page)).toHaveText("The computer wins");

    await link(page, "Review").click();
    await expect(button(page, `Move ${deciding} decided the game`)).toBeVisible();
    await expect(headline(page)).toHaveText(`Move ${deciding}: Blunder`);
    await expectMoves(page, deciding);
    await expect(reason(page, why)).toBeVisible();
    await expect(page.locator(".line", { hasText: "The better line" }).locator(".chip")).toHaveText(better);
    await expect(page.getByRole("row", { name: "Blue (you)" }).getByRole("cell")).toHaveText(["0%", "0", "0", "1"]);
    await expect(page.getByRole("row", { name: "Red" }).getByRole("cell")).toHaveText(["100%", "0", "0", "0"]);

    await link(page, "Try again from here").click();
    await expect(headline(page)).toHaveText("Your turn");
    await expectMoves(page, deciding - 1);
    expect(addressed(page)).toMatchObject({ level: "perfect", side });
    await clickMove(page, better);
    await expectMoves(page, deciding + 1);
    await expect(headline(page)).toHaveText("Your turn");
    await expect(tally(page)).toHaveText("0 : 0");
  });
}

test("trying again from the opponent's move says that it changes your side", async ({ page }) => {
  const retry = page.locator(".review-move > a");
  await open(page, "review", { game: "simpei", pos: "L B H D P" });
  await expect(retry).toHaveText("Try from here as Blue");
  await open(page, "review", { game: "simpei", pos: "L B H D P", side: "1", level: "two" });
  await expect(retry).toHaveText("Try again from here");
  await open(page, "review", { game: "simpei", pos: "L B H D P", side: "1", level: "3" });
  await expect(retry).toHaveText("Change sides, and try from here as Blue");
  await retry.click();
  await expect(headline(page)).toHaveText("Your turn");
  expect(addressed(page)).toMatchObject({ side: "2", pos: "L" });
});

test("a review is fetched in its compact form, and its reasons are still drawn", { tag: "@server" }, async ({
  page,
}) => {
  const answer = page.waitForResponse(/\/review\?/);
  await open(page, "review", { game: "simpei", pos: "L B H D P" });
  const { moves }: { moves: Judgement[] } = await (await answer).json();
  const reasons = moves.flatMap((move) => move.reasons);
  expect(reasons.length).toBeGreaterThan(0);
  expect(reasons.filter((one) => "pos" in one)).toEqual([]);
  await reason(page, "hard_reach").click();
  await expectDrawn(page, ".piece", "B H L");
  await expectDrawn(page, ".mark-label", "D P");
});

test("verdicts are shown as they come, from the end of the game", async ({ page }) => {
  const release = await hold(page, /review\?.*from=1&/);
  await open(page, "review", { game: "simpei", pos: SCRIPTS.simpei.moves.join(" ") });
  const late = ["inaccuracy", ...Array(6).fill("blunder"), "best"];
  await expect.poll(() => verdicts(page)).toEqual(["unknown", "unknown", ...late]);
  await expect(headline(page)).toHaveText("Move 9: Blunder");
  await expect(page.getByRole("progressbar")).toBeVisible();

  release();
  await expect(page.getByRole("progressbar")).toBeHidden();
  expect(await verdicts(page)).not.toContain("unknown");
});

test("the keys, the graph and the list walk through a review, and a line plays on the board", async ({ page }) => {
  await open(page, "review", { game: "simpei", pos: "L B H D P" });
  await expect(button(page, "Move 2 decided the game")).toBeVisible();
  await page.keyboard.press("ArrowRight");
  await expect(headline(page)).toHaveText("Move 3: Best move");
  await page.getByRole("slider").fill("0");
  await expect(detail(page)).toHaveText("Blue wins in 11 moves with best play.");
  await button(page, "Move 2 B Blunder").click();
  await page.reload();
  await expectDrawn(page, ".piece", "B L");

  await button(page, "Play on the board: What follows").click();
  await expect(detail(page)).toHaveText("A variation: move 4 of 4.");
  await expect(page.locator(".stage .winning")).toHaveCount(3);
  await page.keyboard.press("Escape");
  await expectDrawn(page, ".piece", "B L");
});

test("a review that the server gives up on says so, and can be tried again", async ({ page }) => {
  await refuse(page, /\/review\?/, 1);
  await open(page, "review", { game: "simpei", pos: "L B H D P" });
  await expect(page.getByRole("alert")).toContainText("The search took too long.");
  await button(page, "Try again").click();
  await expect(button(page, "Move 2 decided the game")).toBeVisible();
});

test("a finished game can be found again on the analysis board, after a new one has begun", async ({ page }) => {
  await open(page, "play", { game: "simpei", pos: "L B H D", side: "1", level: "3" });
  await clickMove(page, "P");
  await expect(headline(page)).toHaveText("You win!");
  await button(page, "New game").click();
  await link(page, "Analyse").click();
  await page.getByRole("link", { name: /^You win! Level 3/ }).click();
  await expect(page.getByRole("row", { name: "Red (you)" })).toContainText("100%");
});

test("a review leads with the plainest errors, and owns up where no reason is short", async ({ page }) => {
  await open(page, "review", { game: "connect4", pos: SLOW_LOSS, side: "1" });
  const keys = page.getByRole("navigation", { name: "To learn from" }).getByRole("button");
  await expect(keys).toHaveText([/Move 21 A missed block/, /Move 7 A double threat/, /Move 13 The deciding move/]);
  await expect(headline(page)).toHaveText("Move 21: Inaccuracy");

  await keys.last().click();
  await reason(page, "no_short_reason").first().click();
  await expectMoves(page, 14);
  await expect(page.locator(".plan-words")).toBeHidden();
  await page.keyboard.press("End");
  await expect(headline(page)).toHaveText("Red’s winning plan");
  await expect(page.locator(".plan-words")).toContainText("Red wins");
  await expect(page.locator(".stage .mark-target")).not.toHaveCount(0);
});
