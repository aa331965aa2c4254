import { expectDrawn, label, reason, SEVEN } from "./support/coach";
import { button, clickMove, expect, expectMoves, open, spot, test } from "./support/fixtures";

test("a hint says where to look, then gives the move with its reason, and goes with the turn", async ({ page }) => {
  await open(page, "play", { game: "connect4", pos: SEVEN, side: "1" });
  const hint = page.getByRole("region", { name: "Hint" });
  await button(page, "Hint").click();
  await expect(hint).toContainText("Start from what is ringed");
  await expectDrawn(page, ".mark-ring", "d3 e2 e3 f1");
  await expect(hint).not.toContainText("column");

  await button(page, "Show the move").click();
  await expect(hint).toContainText("Play column 6. It wins in 3 moves.");
  await expect(reason(page, "seven_trap")).toContainText("c3 and c4");
  await expectDrawn(page, ".mark-ghost", "f3");
  await expect(label(page, "c3")).toBeVisible();

  await clickMove(page, "6");
  await expectMoves(page, SEVEN.length + 2);
  await expect(hint).toBeHidden();
  await expectDrawn(page, ".mark", "");
});

test("a Simpei hint shows the letters that its move is written in, and is read out with its point", async ({
  page,
}) => {
  await open(page, "play", { game: "simpei", pos: "L O Q", side: "2" });
  await expectMoves(page, 3);
  await expect(page.locator(".letter")).toHaveCount(0);
  await button(page, "Hint").click();
  await button(page, "Show the move").click();
  await expect(page.locator(".hint-move")).toHaveText(/^Play I\(L>\w\)\. It wins in 3 moves\.$/);
  await expect(page.locator(".letter")).toHaveCount(25);
  await expect(spot(page, "I")).toHaveAccessibleName(/The hinted move/);
});
