// The coach's screens with a second tab, and with a server that fails.

import { expectDrawn, link, SEVEN } from "./support/coach";
import { button, clickMove, detail, expect, expectMoves, headline, open, test } from "./support/fixtures";
import { firstPuzzle, solve } from "./support/puzzles";

test("two tabs follow each other's puzzles, lessons and switches, and lose none", async ({ page, context }) => {
  const other = await context.newPage();
  const tabs = [
    { tab: page, goal: "win", lesson: "threats", move: "3", toggle: "Values" },
    { tab: other, goal: "hold", lesson: "under_threat", move: "2", toggle: "Threats" },
  ];
  for (const { tab } of tabs) await open(tab, "puzzles", { game: "connect4" });
  for (const { tab } of tabs) await expect(link(tab, "Start")).toBeVisible();
  for (const { tab, goal } of tabs) {
    const puzzle = await firstPuzzle(tab, "connect4", { grade: "1", goal });
    await open(tab, "puzzles", { game: "connect4", id: puzzle.id });
    await solve(tab, "connect4", puzzle);
  }
  await expect(page.locator(".meter-count")).toHaveText(/^2 \//);

  for (const { tab, lesson, move } of tabs) {
    await open(tab, "learn", { game: "connect4", lesson, step: "find" });
    await clickMove(tab, move);
    await expect(headline(tab)).toHaveText("Solved!");
    await open(tab, "learn", { game: "connect4" });
  }
  for (const { tab } of tabs) await expect(tab.getByRole("link", { name: "Done" })).toHaveCount(2);

  for (const { tab } of tabs) await open(tab, "analyse", { game: "connect4", pos: SEVEN });
  for (const { tab, toggle } of tabs) await tab.getByRole("switch", { name: toggle }).click();
  await other.reload();
  for (const { tab } of tabs) {
    await expect(tab.getByRole("switch", { name: "Values" })).not.toBeChecked();
    await expect(tab.getByRole("switch", { name: "Threats" })).toBeChecked();
  }
});

test("one 404, 429 or 500 for a position or a list costs no screen", async ({ page }) => {
  const failed = new Set<string>();
  const statuses = [404, 429, 500];
  await page.route(/\/(position|puzzles|daily|lessons)(\?|$)/, (route) => {
    const url = route.request().url();
    if (failed.has(url)) return route.continue();
    failed.add(url);
    const status = statuses[failed.size % statuses.length];
    return route.fulfill({ status, json: { status, code: "internal", detail: "" } });
  });
  for (const [section, params, loaded] of [
    ["analyse", { pos: "L B H" }, ".candidates"],
    ["review", { pos: "L B H D P" }, ".review:has(.deciding) .piece"],
    ["puzzles", {}, ".daily .piece"],
    ["learn", { lesson: "worlds", step: "find" }, ".lesson .piece"],
  ] as const) {
    await open(page, section, { game: "simpei", ...params });
    await expect(page.locator(loaded).first(), section).toBeVisible();
  }
  expect(failed.size).toBeGreaterThan(6);
});

test("a step with no network shows no wrong board, and is made when the network is back", async ({ page, context }) => {
  await open(page, "analyse", { game: "simpei", pos: "L I O Q" });
  await expectMoves(page, 4);
  await context.setOffline(true);
  await button(page, "One move back").click();
  await expect(headline(page)).toHaveText("Waiting for the server");
  await expectDrawn(page, ".piece", "");
  await context.setOffline(false);
  await expectDrawn(page, ".piece", "I L O");
  await expect(detail(page)).toHaveText("Blue wins in 2 moves with best play.");
});
