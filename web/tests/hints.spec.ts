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

for (const { game, pos, side, pieces, cells, why } of [
  { game: "connect4", pos: "44553", side: "2", pieces: "c1 d1 e1", cells: "b1 f1", why: "double_threat" },
  { game: "connect4", pos: "4374654546", side: "1", pieces: "d2 e2 f2", cells: "c2 g2", why: "double_threat" },
  { game: "simpei", pos: "L B H", side: "2", pieces: "H L", cells: "D P", why: "hard_reach" },
]) {
  test(`after ${pos} a hint says that every move loses, and shows the threats`, async ({ page }) => {
    await open(page, "play", { game, pos, side });
    const hint = page.getByRole("region", { name: "Hint" });
    await button(page, "Hint").click();
    await expect(hint).toContainText("Every move loses.");
    await expect(reason(page, why)).toContainText(cells.replace(" ", " and "));
    await expectDrawn(page, ".mark-ring", pieces);
    await expectDrawn(page, ".mark-label", cells);
    await button(page, "Show the move").click();
    await expect(hint).toContainText("It loses, as every move does.");
    await expect(reason(page, why)).toBeVisible();
  });
}

test("in a lost game that can be drawn out, a hint says so, and pictures the threat to come", async ({ page }) => {
  await open(page, "play", { game: "connect4", pos: "344335455", side: "2" });
  const hint = page.getByRole("region", { name: "Hint" });
  await button(page, "Hint").click();
  await expect(hint).toContainText(/every move loses/i);
  await button(page, "Show the move").click();
  await expect(reason(page, "seven_trap")).toContainText("Best play goes");
  await expect(hint.locator(".diagram .mark-label")).toHaveText(["f3", "f4"]);
});
