import type { Page } from "@playwright/test";
import { addressed, expectDrawn, hold, link } from "./support/coach";
import { button, expect, open, spot, test } from "./support/fixtures";

const status = (page: Page) => page.locator(".status");

async function put(page: Page, colour: string, cells: string) {
  await page.getByRole("button", { name: new RegExp(`^${colour}: \\d+ on`) }).click();
  for (const cell of cells.split(" ")) await spot(page, cell).click();
}

test.beforeEach(({ page }) => hold(page, /\/(analysis|explain)\?/));

test("discs go in in any order, and the editor says what is still wrong", async ({ page }) => {
  await open(page, "analyse", { game: "connect4" });
  await link(page, "Set up").click();
  await put(page, "Red", "d2 c1");
  await expect(page.locator(".setup-faults li")).toHaveText([
    "The disc on d2 has a gap under it.",
    "Blue needs 2 more pieces.",
  ]);
  await expect(spot(page, "d2")).toHaveAccessibleName("d2. Red. Nothing under it");
  await expect(button(page, "Analyse")).toHaveAttribute("aria-disabled", "true");

  await put(page, "Blue", "e1 d1");
  await expect(status(page)).toContainText("Blue’s turn");
  await page.locator(".setup-tools a").click();
  await expect.poll(() => addressed(page)).toMatchObject({ pos: "4453", order: "4453" });
});

test("the work outlasts a reload, another tab, Clear and a copied board", async ({ page, context }) => {
  await open(page, "setup", { game: "connect4" });
  await put(page, "Red", "a1");
  await expect(page.locator(".setup-faults")).toContainText("If Red began, swap the colours.");
  await button(page, "Swap colours").click();

  const other = await context.newPage();
  await open(other, "setup", { game: "connect4", pos: "44" });
  await expectDrawn(other, '.disc[data-side="1"]', "a1");
  await button(other, "Copy the analysis board").click();
  await expectDrawn(page, ".disc", "d1 d2");
  await button(page, "Clear").click();
  await page.reload();
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await expectDrawn(page, '.disc[data-side="1"]', "a1");
});

test("a position can be set up by keyboard alone", async ({ page }) => {
  await open(page, "setup", { game: "connect4" });
  await spot(page, "d1").focus();
  for (const key of ["Enter", "2", "ArrowUp", "Space", "ArrowLeft", "Enter", "Control+z"])
    await page.keyboard.press(key);
  await expectDrawn(page, '.disc[data-side="1"]', "d1");
  await expectDrawn(page, '.disc[data-side="2"]', "d2");
});

test("in Simpei, the turn is asked for once every piece is down", async ({ page }) => {
  await open(page, "setup", { game: "simpei" });
  await put(page, "Red", "L M N S B");
  await expect(status(page)).toContainText("Red has 1 piece too many.");
  await put(page, "Blue", "I J K U");
  await put(page, "Red", "B");
  await page.getByRole("group", { name: "To move" }).getByRole("button", { name: "Blue" }).click();
  await expect(status(page)).toContainText("Blue’s turn");
  await page.locator(".setup-tools a").click();
  await expect.poll(() => addressed(page).pos).toBe("LMNS/IJKU/2");
});

test("with no network the pieces still go in, and are checked when it is back", { tag: "@server" }, async ({
  page,
  context,
}) => {
  await open(page, "setup", { game: "connect4" });
  await put(page, "Blue", "d1");
  await expect(status(page)).toContainText("Red’s turn");
  await context.setOffline(true);
  await put(page, "Red", "d2");
  await expectDrawn(page, ".disc", "d1 d2");
  await expect(status(page)).not.toContainText("’s turn");
  await context.setOffline(false);
  await expect(status(page)).toContainText("Blue’s turn");
});
