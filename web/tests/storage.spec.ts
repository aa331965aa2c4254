import type { Page } from "@playwright/test";
import { button, clickMove, drawnAt, expect, expectMoves, headline, open, test } from "./support/fixtures";
import { addressedPos, scriptComputer, tally } from "./support/games";

const footnote = (page: Page) => page.locator(".versus .footnote");

/** Plays up to the move before a win in column 4, against a computer that always answers in 7. */
async function nearlyWin(page: Page, nextRequest: Awaited<ReturnType<typeof scriptComputer>>) {
  for (const _ of [1, 2, 3]) {
    await clickMove(page, "4");
    await (await nextRequest()).answer("7");
  }
  await expectMoves(page, 6);
}

test("a game counts once, whatever is undone or reloaded, and apart when it had help", async ({ page }) => {
  const nextRequest = await scriptComputer(page);
  await page.goto("/");
  await nearlyWin(page, nextRequest);
  await page.reload();
  await clickMove(page, "4");
  await expect(tally(page)).toHaveText("1 : 0");
  await page.reload();
  await button(page, "Undo").click();
  await clickMove(page, "4");
  await expect(headline(page)).toHaveText("You win!");
  await expect(tally(page)).toHaveText("1 : 0");
  await expect(footnote(page)).not.toContainText("with help");

  await button(page, "New game").click();
  await nearlyWin(page, nextRequest);
  await button(page, "Undo").click();
  await button(page, "Redo").click();
  await clickMove(page, "4");
  await expect(footnote(page)).toContainText("with help 1 : 0");
  await expect(tally(page)).toHaveText("1 : 0");

  await button(page, "Hard").click();
  await expect(tally(page), "each level has its own score").toHaveText("0 : 0");
  await button(page, "Easy").click();
  await button(page, "Reset").click();
  await page.getByRole("dialog").getByRole("button", { name: "Reset" }).click();
  await expect(tally(page)).toHaveText("0 : 0");
  await expect(footnote(page)).toHaveText("Easy");
});

test("a game with a hint is counted apart", async ({ page }) => {
  const nextRequest = await scriptComputer(page);
  // What the hint says is the coach's business, and needs no search here.
  await page.route("**/hint?*", () => {});
  await page.goto("/");
  await nearlyWin(page, nextRequest);
  await button(page, "Hint").click();
  await clickMove(page, "4");
  await expect(footnote(page)).toContainText("with help 1 : 0");
  await expect(tally(page)).toHaveText("0 : 0");
});

test("a draw goes to neither side, and a link to a finished game counts for nothing", async ({ page }) => {
  await open(page, "play", { game: "connect4", pos: "7171717" });
  await expect(headline(page)).toHaveText("You win!");
  await page.reload();
  await expect(headline(page)).toHaveText("You win!");
  await expect(footnote(page)).toHaveText("Easy");

  await open(page, "play", { game: "connect4", side: "2", pos: "54712566226127126621574377157631535333444" });
  await clickMove(page, "4");
  await expect(headline(page)).toHaveText("It’s a draw");
  await expect(tally(page)).toHaveText("0 : 0");
  await expect(footnote(page)).toContainText("1 draw");
});

test("a game comes back after a reload, at /, by Back, and from its link in another browser", async ({
  page,
  browser,
}) => {
  await open(page, "play", { game: "simpei", level: "two" });
  for (const move of ["L", "I", "O"]) await clickMove(page, move);
  const expectGame = (where: Page) => expect.poll(() => drawnAt(where, ".piece")).toBe("I L O");
  await page.reload();
  await expectGame(page);
  await page.goto("/");
  await expectGame(page);

  await button(page, "New game").click();
  await expectMoves(page, 0);
  await page.getByRole("link", { name: "Four in a Row" }).click();
  await expect(page.locator(".board-connect4")).toBeVisible();
  await page.goBack();
  await page.goBack();
  await expectGame(page);

  const elsewhere = await browser.newPage();
  await elsewhere.goto(page.url());
  await expectGame(elsewhere);
  await elsewhere.close();
});

test("blocked storage doesn't stop play", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  });
  await page.goto("/");
  await clickMove(page, "4");
  await expectMoves(page, 2);
  const pos = addressedPos(page);
  await page.reload();
  await expectMoves(page, 2);
  expect(addressedPos(page)).toBe(pos);
});

test("corrupt storage doesn't stop play, and a newer version's data is left alone", async ({ page }) => {
  const newer = '{"version":99,"data":"from the future"}';
  await page.addInitScript((settings) => {
    localStorage.setItem("inarow.settings", settings);
    localStorage.setItem("inarow.games", '{"version":1,"data":[null,{"game":"connect4","pos":7}]}');
    localStorage.setItem("inarow.score", "{not json");
  }, newer);
  await open(page, "play", { game: "simpei" });
  await clickMove(page, "L");
  await expectMoves(page, 2);
  await expect(tally(page)).toHaveText("0 : 0");
  expect(await page.evaluate(() => localStorage.getItem("inarow.settings"))).toBe(newer);
});
