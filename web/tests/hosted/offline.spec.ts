// The copy for use offline, and updates.

import type { Page } from "@playwright/test";
import { link } from "../support/coach";
import { button, clickMove, expect, expectAccessible, expectMoves, headline, open } from "../support/fixtures";
import { SCRIPTS } from "../support/games";
import { expectOfflineReady, news, nextVersion, test } from "../support/hosted";
import { sizeButton } from "../support/sizes";

const version = (page: Page) => page.locator("html").getAttribute("data-version");

async function offlineState(page: Page, text: string | RegExp) {
  await button(page, "Settings").click();
  await expect(page.locator(".offline-state")).toHaveText(text, { timeout: 60_000 });
  await page.keyboard.press("Escape");
}

test("after one visit, both games are played, reviewed and trained with the host gone", async ({ page, host }) => {
  await page.goto("./");
  await expectOfflineReady(page);
  await expectAccessible(page);
  await host.stop();
  await page.reload();

  for (const [game, { moves }] of Object.entries(SCRIPTS)) {
    await open(page, "play", { game, level: "perfect", side: "2", pos: "start" });
    await expectMoves(page, 1);
    await open(page, "play", { game, level: "two", pos: "start" });
    for (const [i, move] of moves.entries()) {
      await clickMove(page, move);
      await expectMoves(page, i + 1);
    }
    await link(page, "Review").click();
    await expect(page.locator(".scorecard")).toContainText("%");
    await expect(headline(page)).toContainText(/Blunder|Mistake|Inaccuracy/);
    await open(page, "puzzles", { game });
    await expect(page.getByRole("heading", { name: /daily|of the day|today/i })).toBeVisible();
    await open(page, "train", { game });
    await link(page, "Start").click();
    await expect(headline(page)).toHaveText(/A plan holds|The win is in sight/);
  }
  await open(page, "play", { game: "connect4" });
  await sizeButton(page).click();
  await button(page, "9×6 5 in a row").click();
  await clickMove(page, "9");
  await expectMoves(page, 2);
  await open(page, "friend");
  await expect(page.getByText("Games with friends need an inarow server")).toBeVisible();
  await expect(page.locator(".toast")).toHaveCount(0);
});

test("the browser finds it installable", async ({ page, context }) => {
  await page.goto("./");
  const devtools = await context.newCDPSession(page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  for (const { src, sizes } of JSON.parse(data ?? "").icons) {
    const measured = await page.evaluate(async (url) => {
      const image = await createImageBitmap(await (await fetch(url)).blob());
      return `${image.width}x${image.height}`;
    }, src);
    expect(measured).toBe(sizes);
  }
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

const storedBooks = (page: Page) =>
  page.evaluate(async () => {
    const stored = await (await caches.open((await caches.keys())[0] ?? "")).keys();
    return stored.filter(({ url }) => url.includes("-book")).length;
  });

test("an update leaves an open page whole, and comes with the next visit", async ({ page, context, host }, info) => {
  await page.goto("./");
  await expectOfflineReady(page);
  await clickMove(page, "4");
  await expectMoves(page, 2);
  host.folder = nextVersion(host.folder, info.outputPath("next"));
  host.sent.length = 0;

  const other = await context.newPage();
  await other.goto("./");
  await offlineState(other, /A new version will open next time/);
  expect([...new Set(host.sent.map(({ name }) => name))].sort()).toEqual([
    "assets/next-book.bin",
    "index.html",
    "sw.js",
  ]);
  await host.stop();
  await other.reload();
  await offlineState(other, "Ready to play offline.");
  expect([await version(page), await version(other)]).toEqual([null, "2"]);

  // The old page has not needed its book until now.
  await button(page, "Hint").click();
  await expect(button(page, "Show the move")).toBeVisible();
  expect(await storedBooks(page)).toBe(2);

  await page.close();
  await other.reload();
  await expectMoves(other, 2);
  await expect.poll(() => storedBooks(other)).toBe(1);
});

test("a damaged download is never kept, and the next visit mends it", async ({ page, host }) => {
  host.tamper = (name, content) => (name.includes("simpei-table") ? content.subarray(1) : content);
  await page.goto("./");
  await expect(news(page)).toContainText("a download failed", { timeout: 60_000 });
  await clickMove(page, "4");
  await expectMoves(page, 2);
  host.tamper = undefined;
  await page.reload();
  await expectOfflineReady(page);
  await expectMoves(page, 2);
});

test("a full cache is explained, and play goes on", async ({ page, context, host }) => {
  const devtools = await context.newCDPSession(page);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin: new URL(host.url).origin, quotaSize: 1_000_000 });
  await page.goto("./");
  await expect(news(page)).toContainText("There is no room", { timeout: 60_000 });
  await clickMove(page, "4");
  await expectMoves(page, 2);
  await offlineState(page, /There is no room/);
});
