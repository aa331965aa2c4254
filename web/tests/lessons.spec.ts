import { expectDrawn, link, reason } from "./support/coach";
import { button, clickMove, detail, expect, headline, open, test } from "./support/fixtures";

test("a lesson is read, answered and finished, and stays finished", async ({ page }) => {
  await open(page, "learn", { game: "simpei" });
  await link(page, "Start").click();
  const text = page.locator(".lesson-text");
  await expect(text).toContainText("are the upper world");
  await expect(text).toBeFocused();
  await link(page, "Next").click();
  await expectDrawn(page, ".mark-ring", "R S T U V W X Y Z");
  for (const step of [3, 4]) {
    await link(page, "Next").click();
    await expect(detail(page)).toHaveText(`Step ${step} of 5`);
  }
  await link(page, "Next").click();

  await expect(headline(page)).toHaveText("Win in 1 move");
  await clickMove(page, "W");
  await expect(detail(page)).toHaveText("You have finished this lesson.");
  await expect(text).toContainText("U, V and W are all in the lower world");
  await link(page, "Next lesson").click();
  await expect(headline(page)).toHaveText("Sliding");

  await link(page, "All lessons").click();
  await page.reload();
  await expect(page.getByRole("link", { name: "Done" })).toHaveText([/The two worlds/]);
  await expect(link(page, "Continue")).toHaveAttribute("href", /lesson=sliding/);
});

test("a lesson's task refutes a wrong move, and gives hints", async ({ page }) => {
  await open(page, "learn", { game: "connect4", lesson: "under_threat", step: "find" });
  await clickMove(page, "4");
  await expect(headline(page)).toHaveText("Not that one");
  await expect(reason(page, "under_threat")).toContainText("hands over d4");
  await expectDrawn(page, ".winning", "a1 b2 c3 d4");

  await button(page, "Try again").click();
  await button(page, "Hint").click();
  await button(page, "Show the move").click();
  await expect(detail(page)).toHaveText("Play column 2.");
  await clickMove(page, "2");
  await expect(headline(page)).toHaveText("Solved!");
});
