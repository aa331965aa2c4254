import type { Page } from "@playwright/test";
import type { Puzzle } from "../src/coach/puzzles/selection";
import { api, link } from "./support/coach";
import { detail, expect, open, test } from "./support/fixtures";
import { solve } from "./support/puzzles";

// Far from Greenwich, so that the device's midnight is not the server's.
test.use({ timezoneId: "Asia/Tokyo" });

const setClock = (page: Page, time: string) => page.clock.setFixedTime(`${time}+09:00`);
const dailyOf = (page: Page, date: string) => api<Puzzle>(page, "simpei/puzzles/daily", { date });

async function openDailyAt(page: Page, time: string) {
  await setClock(page, time);
  await open(page, "puzzles", { game: "simpei" });
  await link(page, "Solve it").click();
  await expect(page.locator(".puzzle-facts")).toContainText("Daily puzzle");
}

async function solveDaily(page: Page, date: string, streak: string) {
  await solve(page, "simpei", await dailyOf(page, date));
  await expect(detail(page)).toHaveText(`Daily streak: ${streak}`);
}

test("the daily puzzle follows the date, and keeps a streak until a day is missed", async ({ page }) => {
  await openDailyAt(page, "2027-02-28T12:00");
  await solveDaily(page, "2027-02-28", "1 day");
  await openDailyAt(page, "2027-03-01T12:00");
  await solveDaily(page, "2027-03-01", "2 days");
  await setClock(page, "2027-03-03T00:00");
  await open(page, "puzzles", { game: "simpei" });
  await expect(link(page, "Solve it")).toBeVisible();
  await expect(page.getByText("Daily streak")).toBeHidden();
});

for (const reloaded of [false, true]) {
  test(`one opened at 23:59 and solved at 00:01 counts for its own day${reloaded ? ", after a reload" : ""}`, async ({
    page,
  }) => {
    await openDailyAt(page, "2027-02-27T12:00");
    await solveDaily(page, "2027-02-27", "1 day");
    await setClock(page, "2027-02-28T23:59");
    await open(page, "puzzles", { game: "simpei", id: "daily" });
    await expect(page.locator(".puzzle-facts")).toContainText("Daily puzzle · February 28");
    await setClock(page, "2027-03-01T00:01");
    if (reloaded) await page.reload();
    await solveDaily(page, "2027-02-28", "2 days");

    await openDailyAt(page, "2027-03-01T00:02");
    await solveDaily(page, "2027-03-01", "3 days");
  });
}

test("a page that is left open overnight offers the new day's puzzle", async ({ page }) => {
  await openDailyAt(page, "2027-02-28T23:00");
  await solveDaily(page, "2027-02-28", "1 day");
  await open(page, "puzzles", { game: "simpei" });
  await expect(link(page, "Solved")).toBeVisible();

  await setClock(page, "2027-03-01T07:00");
  await expect(page.locator(".daily")).toContainText("March 1");
  const { id } = await dailyOf(page, "2027-03-01");
  await expect(link(page, "Solve it")).toHaveAttribute("href", new RegExp(`id=${id}$`));
  await expect(page.getByText("Daily streak: 1 day")).toBeVisible();
});

test("yesterday's puzzle, finished in another tab, doesn't take today's back", async ({ page, context }) => {
  await openDailyAt(page, "2027-02-28T23:00");
  const other = await context.newPage();
  await openDailyAt(other, "2027-03-01T08:00");
  await solveDaily(other, "2027-03-01", "1 day");
  await solveDaily(page, "2027-02-28", "1 day");
  await open(page, "puzzles", { game: "simpei" });
  await expect(link(page, "Solved")).toBeVisible();
});
