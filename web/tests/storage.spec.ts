import type { Page } from "@playwright/test";
import type { Session } from "../src/play/sessions";
import {
  button,
  clickMove,
  detail,
  drawnAt,
  expect,
  expectMoves,
  headline,
  open,
  spot,
  test,
} from "./support/fixtures";
import { addressedPos, footnote, nearlyWin, SCRIPTS, scriptComputer, tally } from "./support/games";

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
  await page.goto("/");
  await nearlyWin(page, nextRequest);
  await button(page, "Hint").click();
  await expect(page.getByText("Counted as “with help”")).toBeVisible();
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

test("finished games never push out an unfinished one, or those of the other game", async ({ page }) => {
  await open(page, "play", { game: "simpei", level: "two", pos: SCRIPTS.simpei.moves.join(" ") });
  await expect(headline(page)).toHaveText("Blue wins!");
  for (const [game, pos] of Object.entries({ simpei: "L I", connect4: "45" })) {
    await open(page, "play", { game, level: "two", pos });
    await expect(spot(page, game === "simpei" ? "O" : "1")).toBeEnabled();
  }
  const ends = [..."234567"].flatMap((a) => [..."234567"].map((b) => `1${a}1${b}1${a}1`));
  const stored = () => page.evaluate<Session[]>('JSON.parse(localStorage["inarow.games"]).data');
  for (const pos of ends.slice(0, 32)) {
    await open(page, "play", { game: "connect4", level: "two", pos });
    await expect.poll(async () => (await stored())[0]?.pos, { intervals: [20] }).toBe(pos);
  }
  const games = await stored();
  expect(games.filter(({ over }) => !over).map(({ pos }) => pos)).toEqual(["45", "L I"]);
  expect(games.filter(({ over }) => over).map(({ game }) => game)).toEqual([...Array(30).fill("connect4"), "simpei"]);
  await page.reload();
  await page.getByRole("link", { name: "Simpei" }).click();
  await expect.poll(() => addressedPos(page)).toBe("L I");
});

test("the level outlasts Two players and a reload, in each game", async ({ page }) => {
  const two = page.getByRole("switch", { name: "Two players" });
  for (const [game, level] of Object.entries({ connect4: "Expert", simpei: "Level 3" })) {
    await open(page, "play", { game });
    await button(page, level).click();
    await two.click();
    await expect(two).toBeChecked();
    await page.reload();
    await two.click();
    await expect(button(page, level)).toHaveAttribute("aria-pressed", "true");
  }
});

test("a link's level that doesn't exist is replaced, with a word, and doesn't stick", async ({ page }) => {
  await page.goto("/");
  await button(page, "Hard").click();
  for (const pos of ["start", "45"]) {
    await open(page, "play", { game: "connect4", level: "foo", pos });
    await expect(detail(page)).toHaveText("The link’s level doesn’t exist, so the opponent is “Hard”.");
    await expect(page).toHaveURL(/level=hard/);
    await page.goto("/");
    await expect(button(page, "Hard")).toHaveAttribute("aria-pressed", "true");
  }
  await clickMove(page, "4");
  await expectMoves(page, 4);

  await open(page, "play", { game: "connect4", level: "Easy" });
  await expect(button(page, "Easy")).toHaveAttribute("aria-pressed", "true");
  const nextRequest = await scriptComputer(page);
  await open(page, "play", { game: "connect4", level: "random", side: "2" });
  expect((await nextRequest()).level, "the server has this level, though it isn't on offer").toBe("random");
});
