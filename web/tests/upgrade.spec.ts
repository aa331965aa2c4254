// data/storage-v1.json is all the localStorage of a browser that used the page of commit 0600f01. Never edit it.

import { readFileSync } from "node:fs";
import { button, clickMove, drawnAt, expect, expectMoves, headline, open, test } from "./support/fixtures";
import { addressedPos, footnote, tally } from "./support/games";

const written: Record<string, string> = JSON.parse(
  readFileSync(new URL("data/storage-v1.json", import.meta.url), "utf8"),
);

test("what the first release stored opens whole", async ({ page }) => {
  await page.clock.setFixedTime(new Date("2026-12-21T12:00:00"));
  await page.addInitScript((entries) => localStorage.length > 0 || Object.assign(localStorage, entries), written);
  const toggle = (name: string) => page.getByRole("switch", { name });

  await test.step("the settings, and the game that was open", async () => {
    await page.goto("/");
    await expect(headline(page)).toHaveText("Ход красных");
    expect(await drawnAt(page, ".piece")).toBe("B F I N");
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    await button(page, "Настройки").click();
    await button(page, "English").click();
    for (const name of ["Sound", "Letters", "typing"]) await expect(toggle(name)).toBeChecked();
    await button(page, "Close").click();
    await toggle("Two players").click();
    await expect(button(page, "Level 3")).toHaveAttribute("aria-pressed", "true");
  });

  await test.step("the other game, with its undone moves and its score", async () => {
    await page.getByRole("link", { name: "Four in a Row" }).click();
    await expectMoves(page, 2);
    await expect(page.getByText("Counted as “with help”")).toBeVisible();
    await expect(tally(page)).toHaveText("1 : 0");
    await expect(footnote(page)).toContainText("with help 1 : 0");
    await button(page, "Redo").click();
    await expect.poll(() => addressedPos(page)).toBe("4532");
    await expect(page.getByText("No rating yet"), "games from before ratings aren't rated").toBeVisible();
  });

  await test.step("the finished games, and the analysis board's view", async () => {
    await open(page, "analyse", { game: "connect4" });
    await expect(page.locator(".recent-games li")).toHaveCount(2);
    await expect(toggle("Threats")).toBeChecked();
  });

  await test.step("puzzles and lessons", async () => {
    await open(page, "puzzles", { game: "connect4" });
    await expect(page.getByText(/^1 of \d+ solved, 1 at the first try$/)).toBeVisible();
    await expect(page.getByText("Daily streak: 1 day")).toBeVisible();
    await open(page, "learn", { game: "connect4" });
    await expect(page.getByRole("link", { name: "Done" })).toHaveAttribute("href", /lesson=under_threat/);
  });

  await test.step("the name and the seat", async () => {
    const [{ room, secret }] = JSON.parse(written["inarow.seats"] ?? "").data;
    const asked = page.waitForRequest((request) => request.url().includes(room));
    await open(page, "friend", { game: "connect4" });
    await expect(page.getByLabel("Your name")).toHaveValue("Аня 杏");
    expect((await asked).headers().authorization).toContain(secret);
  });

  await test.step("a new result is added to the old score, and no game is lost", async () => {
    await open(page, "play", { game: "connect4", pos: "121212" });
    await clickMove(page, "1");
    await expect(footnote(page)).toContainText("with help 2 : 0");
    const now = await page.evaluate(() => localStorage.getItem("inarow.games"));
    for (const { id } of JSON.parse(written["inarow.games"] ?? "").data) expect(now).toContain(id);
  });
});
