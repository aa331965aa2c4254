import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { button, clickMove, expect, expectAccessible, expectMoves, open, test } from "./support/fixtures";
import { footnote } from "./support/games";
import { career, store, stored } from "./support/rating";

const released: Record<string, string> = JSON.parse(
  readFileSync(new URL("data/storage-v1.json", import.meta.url), "utf8"),
);

const outcome = (page: Page) => page.locator(".transfer [role=status]");
const openSettings = (page: Page) => page.locator(".header-end button").last().click();

/** The data of every entry. */
const everything = (page: Page) =>
  page.evaluate(() =>
    Object.fromEntries(Object.entries(localStorage).map(([key, text]) => [key, JSON.parse(text).data])),
  );

async function save(page: Page): Promise<string> {
  const download = page.waitForEvent("download");
  await page.locator(".transfer button").first().click();
  expect((await download).suggestedFilename()).toMatch(/^inarow-\d{4}-\d\d-\d\d\.json$/);
  return readFileSync(await (await download).path(), "utf8");
}

async function load(page: Page, content: string | Buffer) {
  const input = page.locator(".transfer input");
  await input.setInputFiles({ name: "saved.json", mimeType: "application/json", buffer: Buffer.from(content) });
  await expect(input).toHaveValue("");
}

const fileOf = (entries: Record<string, unknown>) =>
  JSON.stringify({
    format: "inarow-save",
    version: 1,
    entries: Object.fromEntries(Object.entries(entries).map(([name, data]) => [name, { version: 1, data }])),
  });

test("all that the first release stored goes through a file to another browser", async ({ page, browser, baseURL }) => {
  const old = await browser.newPage();
  await old.addInitScript((entries) => localStorage.length > 0 || Object.assign(localStorage, entries), released);
  await old.goto(`${baseURL}`);
  await openSettings(old);
  const file = await save(old);
  await old.close();
  const documented = readFileSync(new URL("../../docs/page.md", import.meta.url), "utf8").matchAll(
    /^\| `inarow\.(\w+)`/gm,
  );
  expect(Object.keys(JSON.parse(file).entries).sort(), "with the screens that were never opened").toEqual(
    Array.from(documented, ([, name]) => name).sort(),
  );

  await open(page, "play", { game: "simpei" });
  await openSettings(page);
  await load(page, file);
  await expect(outcome(page)).toContainText("Загружено.");
  const loaded = await everything(page);
  loaded["inarow.games"] = loaded["inarow.games"].filter(({ pos }: { pos: string }) => pos !== "start");
  expect(loaded).toMatchObject(
    Object.fromEntries(Object.entries(released).map(([key, text]) => [key, JSON.parse(text).data])),
  );
  await page.goto("/");
  await expectMoves(page, 4);
});

test("two browsers' records add up, however often files go back and forth", async ({ page, browser, baseURL }) => {
  const games = career(9);
  const other = await browser.newPage({ baseURL });
  async function win(where: Page) {
    await open(where, "play", { game: "connect4", level: "easy", side: "1", pos: "121212" });
    await clickMove(where, "1");
    await expect(footnote(where)).toContainText("with help");
  }
  for (const where of [page, other]) await win(where);
  await store(page, "rating", { connect4: [...games.slice(0, 5), { ...games[5], state: "open" }] });
  await store(other, "rating", { connect4: games.slice(3) });
  await store(page, "puzzles", {
    simpei: { results: { a: "clean", b: "missed" }, daily: { date: "2026-03-01", streak: 3 } },
  });
  await store(other, "puzzles", {
    simpei: { results: { a: "missed", b: "solved" }, daily: { date: "2026-03-03", streak: 2 } },
  });
  for (const where of [page, other]) await openSettings(where);
  await button(page, "Dark").click();
  await button(other, "Light").click();

  const first = await save(page);
  await load(other, first);
  await load(page, await save(other));
  await expect(outcome(page)).toContainText("Loaded.");
  await expectAccessible(page);
  const merged = await everything(page);
  for (const file of [first, await save(other), await save(page)]) await load(page, file);
  expect(await everything(page)).toEqual(merged);

  for (const [where, theme] of [
    [page, "dark"],
    [other, "light"],
  ] as const) {
    await expect(footnote(where)).toContainText("with help 2 : 0");
    await expect(where.locator("html")).toHaveAttribute("data-theme", theme);
    expect((await stored(where, "rating")).connect4).toEqual(games);
    expect((await stored(where, "puzzles")).simpei).toEqual({
      results: { a: "clean", b: "solved" },
      daily: { date: "2026-03-03", streak: 5 },
    });
  }

  await button(other, "Close").click();
  await win(other);
  await expect(footnote(other)).toContainText("with help 3 : 0");
  await openSettings(other);
  await load(page, await save(other));
  await expect(footnote(page)).toContainText("with help 3 : 0");
  await other.close();
});

test("a bad file names its fault, and changes nothing", async ({ page }) => {
  const good = { name: "Аня", rating: { connect4: career(2) } };
  const [game] = career(1);
  const refusals: [string | Buffer, string][] = [
    ["", "isn’t whole JSON"],
    [fileOf(good).slice(0, -9), "isn’t whole JSON"],
    [Buffer.from(`\ufeff${fileOf(good)}`, "utf16le"), "in UTF-8"],
    ["[1, 2]", "wasn’t saved by inarow"],
    [fileOf(good).replace('"version":1', '"version":2'), "newer version"],
    [fileOf(good).replace('"rating":{"version":1', '"rating":{"version":2'), "newer version"],
    [fileOf({ ...good, unheardOf: 1 }), "newer version"],
    [fileOf({ ...good, games: {} }), "its part “games”"],
    [fileOf({ ...good, score: { "connect4/easy": { unaided: { won: -1 } } } }), "its part “score”"],
    [fileOf({ ...good, rating: { connect4: [{ ...game, score: 7 }] } }), "its part “rating”"],
    [fileOf({ ...good, rating: { connect4: [{ ...game, opponent: { rating: 1e300, deviation: 1 } }] } }), "“rating”"],
  ];
  await page.goto("/");
  await openSettings(page);
  await expect(button(page, "Load a file")).toBeVisible();
  await expect(page.locator(".ladder")).toBeAttached();
  const before = await everything(page);
  for (const [content, cause] of refusals) {
    await load(page, content);
    await expect(outcome(page)).toContainText(cause);
    expect(await everything(page)).toEqual(before);
  }

  await test.step("one that an editor has saved again is as good as new", async () => {
    await load(page, `\ufeff${JSON.stringify(JSON.parse(fileOf(good)), null, "\t").replaceAll("\n", "\r\n")}`);
    expect(await everything(page)).toEqual({ ...before, "inarow.name": good.name, "inarow.rating": good.rating });
  });

  await test.step("a name that every object has is only a name", async () => {
    await load(page, fileOf({ score: { constructor: { unaided: { won: 2 } } } }));
    expect(await stored(page, "score")).toMatchObject({ constructor: { unaided: { won: 2 } } });
  });

  await test.step("full storage is owned up to", async () => {
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    });
    await load(page, fileOf({ rating: { connect4: career(3) } }));
    await expect(outcome(page)).toContainText("for this visit only");
  });
});
