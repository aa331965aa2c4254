import type { Page } from "@playwright/test";
import type { Roster } from "../src/lib/types";
import { NEWCOMER, ratePeriod } from "../src/play/rating/glicko";
import {
  button,
  clickMove,
  detail,
  expect,
  expectAccessible,
  expectMoves,
  headline,
  open,
  test,
} from "./support/fixtures";
import { addressedPos, footnote } from "./support/games";
import { career, store, stored } from "./support/rating";

const yourRating = (page: Page) => page.locator(".rating-row strong");
const stake = (page: Page) => page.locator(".rating-row p");
const ladder = (page: Page) => page.getByRole("combobox", { name: "Ladder" });
const states = async (page: Page) =>
  ((await stored(page, "rating"))?.connect4 ?? []).map(({ state }: { state: string }) => state);

/** Makes the computer drop every disc in column 7. Returns the levels that it has been asked to play. */
async function predictable(page: Page) {
  const levels: (string | null)[] = [];
  await page.route("**/move?*", (route) => {
    levels.push(new URL(route.request().url()).searchParams.get("level"));
    return route.fulfill({ json: { move: "7" } });
  });
  return levels;
}

async function drop(page: Page, columns: string) {
  for (const column of columns) await clickMove(page, column);
}

/** A newcomer's rating after one game, from the figures that the server gives. */
async function ratingAfter(page: Page, level: string, side: 1 | 2, score: number) {
  const { games }: { games: Required<Roster>[] } = await (await page.request.get("/api/v1/games")).json();
  const { rating = 0, error = 0, first_move = 0 } = games[0]?.ratings.levels[level] ?? {};
  const opponent = { rating: rating + (side === 1 ? -first_move : first_move), deviation: Math.round(error / 1.96) };
  return Math.round(ratePeriod(NEWCOMER, [{ opponent, score }]).rating);
}

test("an unaided win is rated once, with the first move allowed for, and leads on", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Boolean(Object.assign(window, { askedToPersist: true }));
  });
  const levels = await predictable(page);
  await page.goto("/");
  await expect(yourRating(page)).toHaveText("No rating yet");
  await ladder(page).selectOption("rung-5");
  await drop(page, "4");
  await expect(detail(page)).toHaveText("From this move the game is rated, and leaving it counts as a loss.");
  expect(await page.evaluate("window.askedToPersist"), "there is nothing to lose yet").toBeUndefined();
  await drop(page, "444");

  const rating = await ratingAfter(page, "rung-5", 1, 1);
  const line = `Rating ${rating}? (+${rating - NEWCOMER.rating})Try Rung 6`;
  await expect(footnote(page)).toHaveText(line);
  await expect(detail(page)).toContainText("Your highest rung yet!");
  expect(await page.evaluate("window.askedToPersist")).toBe(true);
  expect(levels).toEqual(["rung-5", "rung-5", "rung-5"]);
  await expectAccessible(page);
  await page.reload();
  await expect(footnote(page)).toHaveText(line);

  await button(page, "Try Rung 6").click();
  await expectMoves(page, 0);
  await expect(ladder(page)).toHaveValue("rung-6");
  await page.getByRole("link", { name: "Simpei" }).click();
  await expect(yourRating(page), "each game has its own").toHaveText("No rating yet");
});

test("a game with help, from a position or between two people isn't rated", async ({ page }) => {
  await predictable(page);
  await page.goto("/");
  await drop(page, "444");
  await expectMoves(page, 6);
  await button(page, "Undo").click();
  await expect(stake(page)).toContainText("isn’t rated. Leaving it still counts as a loss.");
  await drop(page, "44");
  await expect(headline(page)).toHaveText("You win!");
  await open(page, "play", { game: "connect4", level: "hard", side: "1", pos: "121212" });
  await drop(page, "1");
  await expect(footnote(page)).toContainText("with help 1 : 0");
  await expect(yourRating(page)).toHaveText("No rating yet");
  await open(page, "play", { game: "connect4", level: "two" });
  await drop(page, "1212121");
  await expect(headline(page)).toHaveText("Blue wins!");
  expect(await states(page)).toEqual(["aided", "aided"]);
});

test("leaving a game is a loss, after a warning, until it is finished", async ({ page }) => {
  await predictable(page);
  await open(page, "play", { game: "connect4", level: "easy", side: "2" });
  await drop(page, "4");
  await button(page, "First").click();
  await expectMoves(page, 0);
  await drop(page, "44");
  await expectMoves(page, 4);
  await page.reload();

  const question = page.getByRole("dialog", { name: "Leave this rated game?" });
  for (const name of ["Second", "Hard", "Match me"]) {
    await button(page, name).click();
    await expect(question).toContainText("count as a loss");
    await button(page, "Cancel").click();
  }
  await ladder(page).selectOption("rung-1");
  await button(page, "Cancel").click();
  await expect(ladder(page)).toHaveValue("");
  expect(await states(page), "the game that was left after one move cost nothing").toEqual(["open"]);

  await button(page, "New game").click();
  await button(page, "Leave").click();
  const lost = await ratingAfter(page, "easy", 1, 0);
  await expect(detail(page)).toHaveText(
    `The game that you left counts as a loss. Rating ${lost}? (−${NEWCOMER.rating - lost}).`,
  );
  await page.goBack();
  await expect(stake(page)).toContainText("unless you finish it");
  await drop(page, "44");
  await expect(yourRating(page)).toHaveText(`Your rating: ${await ratingAfter(page, "easy", 1, 1)}?`);
});

test("neither an undo, an easier level nor another tab dodges the loss", async ({ page, context }) => {
  await predictable(page);
  await page.goto("/");
  await drop(page, "12");
  await expectMoves(page, 4);
  for (const moves of [2, 0]) {
    await button(page, "Undo").click();
    await expectMoves(page, moves);
  }
  await button(page, "New game").click();
  await button(page, "Leave").click();

  await drop(page, "44");
  await ladder(page).selectOption("rung-1");
  await button(page, "Leave").click();
  await drop(page, "44");
  await expect(headline(page)).toHaveText("You win!");
  expect(await states(page)).toEqual(["left", "left"]);

  await button(page, "New game").click();
  await drop(page, "44");
  await expectMoves(page, 4);
  const other = await context.newPage();
  await predictable(other);
  await open(other, "play", { game: "connect4", level: "hard" });
  await drop(other, "33");
  await expect(stake(page)).toContainText("You left this game");

  await test.step("but games that are played side by side both get their results", async () => {
    await drop(page, "44");
    await drop(other, "33");
    await expect.poll(() => states(page)).toEqual(["left", "left", "over", "over"]);
    await expect(yourRating(page)).toHaveText(await yourRating(other).innerText());
  });
});

test("Match me alternates the sides, follows the results, and keeps to one rung in a game", async ({ page }) => {
  const levels = await predictable(page);
  /** Plays a game out, and returns the number of the one rung that played it. */
  async function rungOf(columns: string, ending: string) {
    await drop(page, columns);
    await expect(headline(page)).toHaveText(ending);
    const played = [...new Set(levels.splice(0))];
    expect(played).toEqual([expect.stringMatching(/^rung-/)]);
    return Number(played[0]?.slice("rung-".length));
  }
  await page.goto("/");
  await button(page, "Match me").click();
  await expect(page).toHaveURL(/level=rung-\d+&side=1/);
  const first = await rungOf("4444", "You win!");

  const next = page.getByRole("button", { name: /^Next: Rung/ });
  const promised = await next.innerText();
  await next.click();
  await expect(page).toHaveURL(/side=2/);
  await expectMoves(page, 1);
  await page.reload();
  const second = await rungOf("123", "The computer wins");
  expect(promised).toBe(`Next: Rung ${second}`);
  expect(second).toBeGreaterThan(first);

  await page.goto("/");
  await expect(button(page, "Match me")).toHaveAttribute("aria-pressed", "true");
  await expect(page).toHaveURL(/side=1/);
  expect(await rungOf("1213", "The computer wins")).toBeLessThan(second);
});

test("the progress screen has the rating over time, the highest rung, and the way to each review", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("link", { name: "Progress" }).click();
  await expect(page.getByText("your rating will appear here")).toBeVisible();
  await store(page, "rating", { connect4: [...career(12), { id: "damaged" }] });
  await expect(page.getByText("Won 4 · drawn 2 · lost 5")).toBeVisible();
  await expect(page.locator(".best-rung")).toHaveText(/^Rung 4 of \d+$/);
  const chart = page.getByRole("slider", { name: "Rating after each game" });
  await expect(chart).toHaveAttribute("aria-valuetext", /^Game 11 of 11, Jan 12, 2025: \d+/);
  await chart.press("Home");
  await expect(chart).toHaveAttribute("aria-valuetext", /^Game 1 of 11, Jan 1, 2025: \d+\?$/);
  await expectAccessible(page);

  await button(page, "Show more").click();
  await expect(page.locator(".last-games li")).toHaveCount(12);
  await page.getByRole("link", { name: /^Won · Rung 4/ }).click();
  await expect(page).toHaveURL(/#\/review\?.*level=rung-4&side=1/);
  expect(addressedPos(page)).toBe("4747474");
  await page.goBack();
  await button(page, "Start afresh").click();
  await button(page, "Erase").click();
  await expect(page.locator(".best-rung")).toHaveText("None yet");
});

test("a game with no ladder and no ratings is played as ever", async ({ page }) => {
  await predictable(page);
  await page.route("**/games", (route) => route.fulfill({ json: { games: [{ id: "connect4", levels: ["easy"] }] } }));
  await open(page, "play", { game: "connect4", level: "match" });
  await expect(detail(page)).toContainText("the opponent is “Easy”");
  await drop(page, "4444");
  await expect(headline(page)).toHaveText("You win!");
  await expect(page.locator(".ladder, .rating-row, .aftermath a")).toHaveCount(0);
  expect(await states(page)).toEqual([]);
});
