// Four in a Row on other boards. To be quick, only the test that leans on the engine runs in the static site too.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import type { Roster } from "../src/lib/types";
import { addressed, api, expectDrawn, label, link } from "./support/coach";
import {
  button,
  clickMove,
  detail,
  expect,
  expectAccessible,
  expectMoves,
  headline,
  open,
  spot,
} from "./support/fixtures";
import { accept, invite, test } from "./support/friends";
import { tally } from "./support/games";
import { HALF_SOLVED, hurry, LARGEST, sizeButton } from "./support/sizes";

const levels = (page: Page) => page.getByRole("group", { name: "Level" }).getByRole("button");
const precision = (page: Page) => page.locator(".precision");
const pickIn = (page: Page, group: string, name: string) =>
  page.getByRole("group", { name: group }).getByRole("button", { name, exact: true }).click();

test("a size is one step from the usual board, and keeps a game and a score of its own @server", async ({
  page,
  context,
}) => {
  await page.goto("./");
  await expect(page.locator(".spots button")).toHaveCount(7);
  await sizeButton(page).click();
  await button(page, "5×4 4 in a row").click();
  await expect(page.locator(".spots button")).toHaveCount(5);
  await expect(levels(page)).toHaveText(["Easy", "Hard", "Expert", "Perfect"]);
  await expect(page.locator(".ladder, .rating-row")).toHaveCount(0);

  await sizeButton(page).click();
  await pickIn(page, "Columns", "4");
  await pickIn(page, "In a row to win", "5");
  await expect(page.getByText("every game is a draw")).toBeVisible();
  await pickIn(page, "In a row to win", "3");
  await expectAccessible(page);
  await button(page, "Open Three in a Row, 4×4").click();
  await expect(detail(page)).toHaveText("Pick a column. Line up three to win.");
  await page.route("**/move?*", (route) => route.fulfill({ json: { move: "4" } }));
  await clickMove(page, "1");
  await expectMoves(page, 2);

  const other = await context.newPage();
  await other.goto("./");
  await expectMoves(other, 2);
  await page.reload();
  for (const count of [4, 5]) {
    await expect(spot(page, "1")).toBeEnabled();
    await page.keyboard.press("1");
    await expectMoves(page, count);
  }
  await expect(detail(other)).toHaveText("Three in a row, after 5 moves.");
  await other.close();
  await expect(tally(page)).toHaveText("1 : 0");

  await link(page, "Puzzles").click();
  await link(page, "Switch to 7×6").click();
  await expect(page.locator(".daily")).toBeVisible();
  await link(page, "Play").click();
  await expect(tally(page)).toHaveText("0 : 0");
  await expect(page.locator(".rating-row")).toContainText("No rating yet");
});

test("the largest board is played on a phone, up to its tenth row, and has no Perfect @server", async ({ page }) => {
  await open(page, "play", { game: LARGEST, level: "perfect", side: "1", pos: "99999999" });
  await expect(detail(page)).toContainText("The link’s level doesn’t exist");
  await expect(levels(page)).toHaveText(["Easy", "Hard", "Expert"]);
  await page.getByRole("switch", { name: "Two players" }).click();
  for (const [width, height] of [
    [360, 640],
    [640, 360],
  ] as const) {
    await page.setViewportSize({ width, height });
    await page.evaluate(() => scrollTo(0, 0));
    await expect(page.locator(".stage .board")).toBeInViewport({ ratio: 1 });
    expect((await spot(page, "9").boundingBox())?.width).toBeGreaterThanOrEqual(24);
    await expect(spot(page, "9")).toBeEnabled();
    await page.keyboard.press("9");
    await expectMoves(page, width < height ? 9 : 10);
  }
  await expect(page.locator(".announcer")).toHaveText("Red: column 9, cell i10.");
  const [top, below] = await Promise.all(["i10", "i9"].map((at) => page.locator(`.disc[data-at=${at}]`).boundingBox()));
  expect(top?.y).toBeLessThan(below?.y ?? 0);
  await clickMove(page, "9");
  await expect(detail(page)).toHaveText("Column 9 is full. Pick another.");
});

test("a link opens every size within the server's limits, and says what they are @server", async ({ page }) => {
  const { games } = await api<{ games: [Required<Roster>] }>(page, "games");
  const { least, most } = games[0].sizes;
  for (const [limit, step] of [
    [least, -1],
    [most, 1],
  ] as const) {
    const idOf = (change = {}) => {
      const { columns, rows, inarow } = { ...limit, ...change };
      return `connect${inarow}-${columns}x${rows}`;
    };
    for (const name of ["columns", "rows", "inarow"] as const) {
      await open(page, "play", { game: idOf() });
      await expect(page.locator(".spots button")).toHaveCount(limit.columns);
      await open(page, "play", { game: idOf({ [name]: limit[name] + step }) });
      await expect(page.getByRole("alert")).toContainText(`${least.columns} to ${most.columns} columns`);
    }
  }
  await open(page, "play", { game: "connect4-7x6", level: "two", pos: "44" });
  await expect.poll(() => addressed(page).game).toBe("connect4");
  await open(page, "play", { game: "connect4-5x4", pos: "16" });
  await expect(page.getByRole("alert")).toContainText("Columns count from 1 to 5.");
});

test("hints, values and a review say what is only an estimate, and from which move all is exact", async ({ page }) => {
  await hurry(page);
  const { game, pos } = HALF_SOLVED;
  await open(page, "play", { game, level: "two", pos: "45" });
  await expect(spot(page, "1")).toBeEnabled();
  await button(page, "Hint").click();
  await expect(precision(page)).toHaveText(/^Estimate The solver couldn’t finish/);
  await button(page, "Show the move").click();
  await expect(page.locator(".card.hint")).toContainText(/Try column \d\. Estimate: /);
  await expect(page.locator(".stage .mark-ghost")).toHaveCount(1);

  await open(page, "review", { game, pos });
  await expect(page.locator(".accuracy").first()).toHaveText(/^≈\d+%$/, { timeout: 60_000 });
  await expect(page.locator(".story")).toHaveText("The game probably turned at move 4");
  await expect(headline(page)).toHaveText("Move 4: Likely blunder");
  const exactFrom = Number(/exact from move (\d+)/.exec(await precision(page).innerText())?.[1]);
  await expect(page.locator(".game-moves [data-verdict]")).toHaveCount(pos.length - exactFrom + 1);
  await expectAccessible(page);
  await page.keyboard.press("End");
  await expect(headline(page)).toHaveText("Move 7: Best move");

  await open(page, "analyse", { game, pos, move: "2" });
  await expect(label(page, "8")).toHaveText(/^[+−]?\d\.\d≈$/);
  await expect(page.locator(".mark-label.strong, .candidates")).toHaveCount(0);
  await expect(precision(page)).toContainText(/values are exact from move \d+/);
  await button(page, "To the end").click();
  await button(page, "One move back").click();
  await expect(label(page, "2")).toHaveText("Winin 1");
  await expect(precision(page)).toHaveText("Exact At move 7 the solver sees to the end of the game.");
});

test("a position is pasted, set up and embedded on another size @server", async ({ page }) => {
  await open(page, "analyse", { game: "connect4" });
  await button(page, "Paste").click();
  const board = [...Array(15).fill(0), 0, 1, 2, 0, 0];
  const configuration = { columns: 5, rows: 4, inarow: 4 };
  await page.getByRole("textbox").fill(JSON.stringify({ observation: { board, mark: 1 }, configuration }));
  await button(page, "Open").click();
  await button(page, "Open as Four in a Row, 5×4").click();
  await expectDrawn(page, ".disc", "b1 c1");
  await expect(page.locator(".candidates")).toBeVisible();
  await expect(precision(page)).toHaveCount(0);

  await button(page, "Paste").click();
  await page.getByRole("textbox").fill("See https://example.org/#/analyse?game=connect3-4x4&pos=..../..../..../xo...");
  await button(page, "Open").click();
  await expectDrawn(page, ".disc", "a1 b1");

  await open(page, "setup", { game: LARGEST });
  await spot(page, "i10").click();
  await expect(detail(page)).toHaveText("The disc on i10 has a gap under it.");

  await open(page, "embed", { game: LARGEST, mode: "puzzle" });
  await expect(page.getByRole("alert")).toContainText("this board is too large");
  await open(page, "embed", { game: "connect5-9x6", level: "easy", lang: "ru" });
  await expect(detail(page)).toHaveText("Выберите столбец. Побеждают пять в ряд.");
  await clickMove(page, "9");
  await expectMoves(page, 2);
});

test("friends play on another size, and a saved file carries its games @server", async ({ page, visit }) => {
  const guest = await visit(await invite(page, "connect5-9x6"));
  await expect(guest.getByRole("heading", { name: /Five in a Row, 9×6/ }).last()).toBeVisible();
  await accept(guest);
  await clickMove(page, "9");
  await expectDrawn(guest, ".disc", "i1");

  await open(page, "play", { game: "connect3-4x10", level: "two" });
  await clickMove(page, "4");
  await button(page, "Settings").click();
  const download = page.waitForEvent("download");
  await button(page, "Save to a file").click();
  const buffer = readFileSync(await (await download).path());

  await button(guest, "Settings").click();
  await guest.locator(".transfer input").setInputFiles({ name: "saved.json", mimeType: "application/json", buffer });
  await expect(guest.locator(".transfer input")).toHaveValue("");
  await guest.keyboard.press("Escape");
  await sizeButton(guest).click();
  await button(guest, "4×10 3 in a row").click();
  await expect(guest.locator(".my-games li")).toContainText(["Five in a Row, 9×6", "Five in a Row, 9×6"]);
  await link(guest, "Play").click();
  await expectDrawn(guest, ".disc", "d1");
});
