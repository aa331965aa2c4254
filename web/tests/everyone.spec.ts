// Screens, themes, languages, accessibility and weight.

import type { Response } from "@playwright/test";
import { link, SEVEN } from "./support/coach";
import { button, clickMove, detail, expect, expectAccessible, headline, open, spot, test } from "./support/fixtures";

for (const [colorScheme, viewport] of [
  ["light", { width: 1366, height: 768 }],
  ["dark", { width: 360, height: 640 }],
] as const) {
  test(`axe reports nothing on the coach's screens in the ${colorScheme} theme`, async ({ page }) => {
    async function check(loaded: string) {
      await expect(page.locator(loaded).first()).toBeVisible();
      await expectAccessible(page);
    }

    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme });
    await open(page, "play", { game: "connect4", pos: SEVEN, side: "1" });
    await button(page, "Hint").click();
    await button(page, "Show the move").click();
    await check(".hint-move");

    await open(page, "analyse", { game: "simpei", pos: "G F H" });
    await page.getByRole("switch", { name: "Reaches" }).click();
    await check(".panel:has(.verdict) .candidates");
    await button(page, "Paste").click();
    await page.getByRole("textbox").fill("L L");
    await button(page, "Open").click();
    await check("mark");

    await open(page, "review", { game: "simpei", pos: "L B H D P" });
    await check(".deciding");
    await open(page, "puzzles", { game: "connect4" });
    await check(".daily .piece");
    await link(page, "Solve it").click();
    await check(".puzzle .piece");
    await open(page, "learn", { game: "simpei" });
    await check(".lessons .piece");
    await open(page, "learn", { game: "connect4", lesson: "under_threat", step: "find" });
    await clickMove(page, "4");
    await check(".lesson:has(.winning) .reasons");
  });

  test(`axe reports nothing in the ${colorScheme} theme`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme });
    await open(page, "play", { game: "connect4", pos: "717171" });
    await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
    await clickMove(page, "7");
    await expect(headline(page)).toHaveText("You win!");
    await expectAccessible(page);

    await open(page, "play", { game: "simpei", level: "two", pos: "G F H" });
    await spot(page, "I").click();
    await expectAccessible(page);

    await button(page, "Rules, levels and history").click();
    await expect(page.getByRole("heading", { name: "Two worlds" })).toBeVisible();
    await expectAccessible(page);
    await button(page, "Close").click();
    await button(page, "Settings").click();
    await expectAccessible(page);
  });
}

test("each game has its rules, its levels and its history", async ({ page, request }) => {
  const { games } = await (await request.get("/api/v1/games")).json();
  for (const { id, levels, rungs } of games as { id: string; levels: string[]; rungs: string[] }[]) {
    await open(page, "play", { game: id });
    await button(page, "Rules, levels and history").click();
    const dialog = page.getByRole("dialog");
    await expect(dialog.getByRole("img").first()).toBeVisible();
    await button(page, "Levels").click();
    const described = [
      ...levels.filter((level) => level !== "random"),
      ...(rungs.length > 0 ? ["ladder", "match"] : []),
    ];
    await expect(dialog.locator("h3 + p")).toHaveText(described.map(() => /\w{4}/));
    await button(page, "History").click();
    await expect(dialog).toContainText("solved it");
    await page.keyboard.press("Escape");
    await expect(button(page, "Rules, levels and history")).toBeFocused();
  }
});

test.describe("in a Russian browser", () => {
  test.use({ locale: "ru-RU" });

  test("the page is in Russian, with its plurals, and settings are kept", async ({ page }) => {
    await open(page, "play", { game: "connect4", pos: "211131416572345677654327654322345677654321" });
    await expect(detail(page)).toContainText("42 хода.");
    await open(page, "play", { game: "connect4", pos: "76654554344" });
    await expect(detail(page)).toContainText("11 ходов.");

    await button(page, "Настройки").click();
    await expect(page.getByRole("switch", { name: "Звук" })).not.toBeChecked();
    await page.getByRole("switch", { name: "Звук" }).click();
    await page.getByRole("switch", { name: "Буквы на пунктах" }).click();
    await button(page, "Тёмная").click();
    await button(page, "日本語").click();
    await page.reload();
    await open(page, "play", { game: "simpei" });
    await expect(headline(page)).toHaveText("あなたの番です");
    await expect(page.locator("html")).toHaveAttribute("lang", "ja");
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    await expect(page.locator(".letter")).toHaveCount(25);
  });
});

test("a disc falls, unless motion is reduced", async ({ page }) => {
  await page.addInitScript(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...args) {
      this.closest(".disc")?.setAttribute("data-fell", "");
      return animate.apply(this, args);
    };
  });
  await open(page, "play", { game: "connect4", level: "two" });
  await clickMove(page, "1");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await clickMove(page, "2");
  await expect(page.locator("[data-fell]")).toHaveAttribute("data-at", "b1");
});

test("the first load is under 100 KB compressed, and all from this server", async ({ page, baseURL }) => {
  const responses: Response[] = [];
  page.on("response", (response) => responses.push(response));
  await page.goto("/", { waitUntil: "networkidle" });
  await expect(spot(page, "4")).toBeEnabled();
  expect(responses.filter((response) => !response.url().startsWith(`${baseURL}/`))).toEqual([]);
  const sizes = await Promise.all(
    responses.map(async (response) => (await response.request().sizes()).responseBodySize),
  );
  const total = sizes.reduce((sum, size) => sum + size);
  console.log(`first load: ${total} bytes in ${responses.length} responses`);
  expect(total).toBeGreaterThan(10_000);
  expect(total).toBeLessThan(100_000);
});
