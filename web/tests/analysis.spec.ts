import type { Analysis } from "../src/coach/types";
import { addressed, api, expectDrawn, hold, label, SEVEN } from "./support/coach";
import { button, clickMove, detail, expect, expectMoves, headline, open, spot, test } from "./support/fixtures";

test("every column has its value in words, and the overlay names the threats and their rows", async ({ page }) => {
  await open(page, "analyse", { game: "connect4", pos: SEVEN });
  await expect(detail(page)).toHaveText("Blue wins in 3 moves with best play.");
  await expect(page.locator(".stage .mark-label")).toHaveCount(7);
  await expectDrawn(page, ".mark-label.strong", "6");
  await expect(spot(page, "6")).toHaveAccessibleName(/wins in 3, the best here$/);
  await expect(spot(page, "1")).toHaveAccessibleName(/wins in 11$/);

  await page.getByRole("switch", { name: "Threats" }).click();
  await expect(page.getByText("Blue: c4 (even row) and c5 (odd row)")).toBeVisible();
  await expectDrawn(page, ".mark-ghost", "c4 c5");

  await clickMove(page, "1");
  await expect(page.locator(".verdict")).toContainText("Inaccuracy");
  await expect(detail(page)).toHaveText("Blue wins in 10 moves with best play.");
});

test("each landing of a Simpei double fling has its value", async ({ page }) => {
  const { moves } = await api<Analysis>(page, "simpei/analysis", { pos: "G F H" });
  /** The outcome of the best fling that uses all these landings. */
  const outcomeVia = (...landings: string[]) =>
    moves.find(({ move }) => landings.every((point) => move.includes(`>${point}`)))?.value.outcome;
  async function expectLabels(points: string, landed: string[]) {
    await expectDrawn(page, ".mark-label", [...points].join(" "));
    const outcomes = [...points].map((point) => new RegExp(`^${outcomeVia(point, ...landed)}`, "i"));
    expect(new Set(outcomes.map(String)).size, "the landings differ in value").toBeGreaterThan(1);
    for (const [index, point] of [...points].entries())
      await expect(label(page, point)).toHaveText(outcomes[index] ?? "");
  }

  await open(page, "analyse", { game: "simpei", pos: "G F H" });
  await expectDrawn(page, ".mark-label.strong", "I");
  await expect(spot(page, "I")).toHaveAccessibleName(/wins in 6/);
  await spot(page, "I").click();
  await expectLabels("BCDEJKLMNOPQRSTUVWXYZ", []);
  await spot(page, "B").click();
  await expectLabels("CDEJKLMNOPQRSTUVWXYZ", ["B"]);
  await spot(page, "J").click();
  await expect(page.locator(".verdict")).toContainText("Best move");
  await expect(detail(page)).toHaveText("Blue wins in 5 moves with best play.");
  expect(addressed(page).pos).toBe("G F H I(G>B,H>J)");
});

test("a side line keeps the game, the address holds the place, and any level plays on from it", async ({ page }) => {
  await open(page, "analyse", { game: "simpei", pos: "L I O Q" });
  await expectMoves(page, 4);
  await button(page, "One move back").click();
  await expectMoves(page, 3);
  await page.keyboard.press("ArrowLeft");
  await page.reload();
  await expectDrawn(page, ".piece", "I L");

  await clickMove(page, "G");
  await expectDrawn(page, ".piece", "G I L");
  await button(page, "Back to the game").click();
  await button(page, "One move on").click();
  await expectDrawn(page, ".piece", "I L O");

  await button(page, "Play on").click();
  await button(page, "Level 4").click();
  await button(page, "Red").click();
  await page.getByRole("dialog").getByRole("link", { name: "Play" }).click();
  await expectMoves(page, 4);
  await expect(headline(page)).toHaveText("Your turn");
  expect(addressed(page)).toMatchObject({ level: "4", side: "1", pos: expect.stringMatching(/^L I O /) });
});

test("a slow analysis doesn't block the board", async ({ page }) => {
  const release = await hold(page, /\/(analysis|explain)\?/);
  await open(page, "analyse", { game: "simpei", pos: "L" });
  await expect(detail(page)).toContainText("Working out the values");
  await clickMove(page, "I");
  await expect(headline(page)).toHaveText("Red’s turn");
  release();
  await expect(detail(page)).toHaveText("Red wins in 6 moves with best play.");
});

test("Simpei's openings and traps are named as they arise, in any rotation", async ({ page }) => {
  const opening = page.locator(".opening h2");
  await open(page, "analyse", { game: "simpei", pos: "G" });
  await expectMoves(page, 1);
  await expect(opening).toBeHidden();
  await clickMove(page, "J");
  await expect(opening).toHaveText("Diagonal opening");
  await clickMove(page, "N");
  await expect(opening).toHaveText("Diagonal opening: Bad three Trap");

  await page.getByRole("button", { name: /^The known line/ }).click();
  await expectDrawn(page, ".piece", "D F J N");
  await page.keyboard.press("End");
  await expect(detail(page)).toHaveText("A variation: move 5 of 5.");
  await page.keyboard.press("Escape");
  await clickMove(page, "E");
  await expect(opening).toHaveText("Diagonal opening");
});
