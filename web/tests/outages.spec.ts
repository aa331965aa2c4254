// A server that answers with errors, or not at all.

import type { Page } from "@playwright/test";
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
import { addressedPos, nearlyWin, scriptComputer, tally } from "./support/games";

const problem = (status: number, code: string) => ({ status, json: { status, code, detail: code } });

/** As the server refuses, and as a proxy does. */
const ERRORS = [
  problem(404, "not_found"),
  problem(429, "rate_limited"),
  problem(500, "internal"),
  ...[404, 429, 500].map((status) => ({ status, body: "<h1>No</h1>", contentType: "text/html" })),
];

/** Cuts the page off, and returns the function that connects it again. */
async function goOffline(page: Page) {
  await page.context().setOffline(true);
  return () => page.context().setOffline(false);
}

test("an error in place of a position leaves the board, says so, and is retried", async ({ page }) => {
  await open(page, "play", { game: "connect4", level: "two" });
  for (const [index, error] of ERRORS.entries()) {
    await expect(spot(page, "1")).toBeEnabled();
    await page.route("**/position?*", (route) => route.fulfill(error));
    await clickMove(page, String(index + 1));
    await expect(page.getByText("Trying again…")).toBeVisible();
    await expect(page.locator(".stage .piece")).toHaveCount(index + 1);
    await page.unrouteAll();
    await expect(page.getByText("Trying again…")).toBeHidden();
  }
  await expect.poll(() => addressedPos(page)).toBe("123456");
});

test("one error in opening a game, its levels or its analysis is got over", async ({ page }) => {
  const failOnce = (path: string) => page.route(path, (route) => route.fulfill(problem(500, "internal")), { times: 1 });
  await failOnce("**/position?*");
  await failOnce("**/api/v1/games");
  await open(page, "play", { game: "simpei", pos: "L I" });
  await expectMoves(page, 2);
  await expect(button(page, "Level 4")).toBeVisible();

  await failOnce("**/position?*");
  await open(page, "analyse", { game: "simpei", pos: "G F H" });
  await expectMoves(page, 3);
});

test("an error in place of the computer's move can be tried again", async ({ page }) => {
  await page.route("**/move?*", (route) => route.fulfill(problem(500, "internal")), { times: 1 });
  await page.goto("/");
  await clickMove(page, "4");
  await expect(headline(page)).toHaveText("The computer can’t move");
  await button(page, "Try again").click();
  await expectMoves(page, 2);
});

test("without the server, Undo and Redo wait, and the board stays the game's", async ({ page }) => {
  await open(page, "play", { game: "connect4", pos: "4453" });
  for (const [action, from, to] of [
    ["Undo", "4453", "44"],
    ["Redo", "44", "4453"],
  ] as const) {
    await page.reload();
    await expect(spot(page, "1")).toBeEnabled();
    const goOnline = await goOffline(page);
    await button(page, action).click();
    await expect(detail(page)).toHaveText("The board will change when it answers.");
    await expectMoves(page, from.length);
    await expect(spot(page, "1")).toBeDisabled();
    expect(addressedPos(page)).toBe(from);
    await goOnline();
    await expectMoves(page, to.length);
    await expect.poll(() => addressedPos(page)).toBe(to);
  }
});

test("without the server, New game and Back never show another game's board", async ({ page }) => {
  await open(page, "play", { game: "simpei", pos: "G F" });
  await expect(spot(page, "B")).toBeEnabled();
  await open(page, "play", { game: "simpei", pos: "L I" });
  await page.reload();
  await expect(spot(page, "B")).toBeEnabled();
  const goOnline = await goOffline(page);
  await button(page, "New game").click();
  await expect(headline(page)).toHaveText("Waiting for the server");
  expect(await drawnAt(page, ".piece")).toBe("");
  await page.goBack();
  await expect.poll(() => drawnAt(page, ".piece")).toBe("I L");
  await page.goBack();
  await expect(detail(page)).toHaveText("Your game will appear when it answers.");
  expect(await drawnAt(page, ".piece")).toBe("");
  await goOnline();
  await expect.poll(() => drawnAt(page, ".piece")).toBe("F G");
});

test("Try again keeps the page until the server is back", async ({ page }) => {
  await open(page, "play", { game: "connect4", pos: "44" });
  await expect(spot(page, "1")).toBeEnabled();
  const goOnline = await goOffline(page);
  await button(page, "Rules, levels and history").click();
  await button(page, "Try again").click();
  await expect(page.getByText("The page will reload as soon as it answers.")).toBeVisible();
  await expectMoves(page, 2);

  const reloaded = page.waitForEvent("load");
  await goOnline();
  await reloaded;
  await button(page, "Rules, levels and history").click();
  await expect(page.getByRole("heading", { name: "Line up four" })).toBeVisible();
});

const HINT_MISHAPS = {
  "is refused": (page: Page) => page.route("**/hint?*", (route) => route.fulfill(problem(500, "internal"))),
  "never comes": (page: Page) => page.route("**/hint?*", (route) => route.abort()),
  "can't be loaded": (page: Page) => page.route("**/HintPanel-*", (route) => route.abort()),
};

for (const [mishap, arrange] of Object.entries(HINT_MISHAPS)) {
  test(`a hint that ${mishap} is no help`, async ({ page }) => {
    const nextRequest = await scriptComputer(page);
    await arrange(page);
    await page.goto("/");
    await nearlyWin(page, nextRequest);
    await button(page, "Hint").click();
    await expect(page.getByText(/Try(ing)? again/)).toBeVisible();
    await clickMove(page, "4");
    await expect(tally(page)).toHaveText("1 : 0");
  });
}
