import type { Page } from "@playwright/test";
import { link } from "./support/coach";
import { button, expect, headline, open, spot, test } from "./support/fixtures";

/** Wins by typing, which leaves the focus where it is. */
async function typeTheWin(page: Page) {
  await expect(spot(page, "1")).toBeEnabled();
  await page.keyboard.press("1");
  await expect(headline(page)).toHaveText("You win!");
}

test.beforeEach(({ page }) => open(page, "play", { game: "connect4", pos: "121212" }));

test("at the end of a game, the focus goes from Hint to Review", async ({ page }) => {
  await button(page, "Hint").focus();
  await typeTheWin(page);
  await expect(link(page, "Review")).toBeFocused();
});

test("the focus goes back to Hint from a hint that closes", async ({ page }) => {
  await button(page, "Hint").press("Enter");
  await button(page, "Show the move").focus();
  await page.keyboard.press("7");
  await expect(button(page, "Hint")).toBeFocused();
});

test("at the end of a game, the focus stays on the board", async ({ page }) => {
  await spot(page, "1").focus();
  await typeTheWin(page);
  await expect(spot(page, "1")).toBeFocused();
});

test("after Reset, the focus stays by the score", async ({ page }) => {
  await typeTheWin(page);
  await button(page, "Reset").press("Enter");
  await page.getByRole("dialog").getByRole("button", { name: "Reset" }).press("Enter");
  await expect(button(page, "Easy: change the opponent")).toBeFocused();
});
