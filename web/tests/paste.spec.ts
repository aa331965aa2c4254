import type { Page } from "@playwright/test";
import { addressed, expectDrawn, hold, link, MUST_BLOCK, SEVEN } from "./support/coach";
import { button, expect, expectMoves, open, test } from "./support/fixtures";
import { firstPuzzle } from "./support/puzzles";

const pasteField = (page: Page) => page.getByLabel("Moves, a position or a link");

/** Pastes into the form of an empty analysis board. */
async function paste(page: Page, game: string, text: string) {
  await open(page, "analyse", { game });
  await expect(page.getByRole("dialog")).toBeHidden();
  await button(page, "Paste").click();
  await pasteField(page).fill(text);
  await button(page, "Open").click();
}

// The values play no part here.
test.beforeEach(({ page }) => hold(page, /\/(analysis|explain)\?/));

const MISTAKES = [
  { game: "connect4", text: "4 4 4 4, 4 4 4 3", bad: [13, 14], says: "Move 7: Column 4 is full.", good: 6 },
  {
    game: "simpei",
    text: "g f h i(g>f, h>b) x",
    bad: [6, 17],
    says: "Move 4: A flung piece can’t land on F.",
    good: 3,
  },
];

for (const { game, text, bad, says, good } of MISTAKES) {
  test(`${game}: a pasted game with a mistake points at the bad move, and keeps the text`, async ({ page }) => {
    await paste(page, game, text);
    await expect(page.getByRole("alert")).toContainText(says);
    await expect(page.locator("mark")).toHaveText(text.slice(...bad));
    await expect(pasteField(page)).toHaveValue(text);
    const selected = (field: HTMLTextAreaElement) => [field.selectionStart, field.selectionEnd];
    expect(await pasteField(page).evaluate(selected)).toEqual(bad);

    await button(page, "Open up to that move").click();
    await expect(page.getByRole("dialog")).toBeHidden();
    await expectMoves(page, good);
  });
}

test("a link to a game of either kind can be pasted straight onto the board, and reviewed", async ({ page }) => {
  await open(page, "analyse", { game: "connect4", pos: SEVEN });
  await expectMoves(page, SEVEN.length);
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", `${location.origin}/#/play?v=1&game=simpei&pos=L+B+H`);
    document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  await expectDrawn(page, ".piece", "B H L");
  await link(page, "Review").click();
  await expect(button(page, "The game last turned at move 2")).toBeVisible();
});

const SITE = "https://example.org/games/#";

test("a link opens at its own move, whatever it leads to and whatever stands round it", async ({ page }) => {
  const puzzle = await firstPuzzle(page, "simpei", { grade: "2" });
  const grid = "......./......./......./......./......./...x...";
  const fling = { game: "simpei", pos: "G F H I(G>B,H>J)" };
  const cases: [text: string, opened: Record<string, string>][] = [
    [`${SITE}/analyse?v=1&game=connect4&pos=4453&move=2`, { game: "connect4", pos: "4453", move: "2" }],
    [`${SITE}/review?v=1&game=simpei&move=0&pos=L+B+H`, { game: "simpei", pos: "L B H", move: "0" }],
    [`${SITE}/puzzles?v=1&game=simpei&id=${puzzle.id}`, { game: "simpei", pos: puzzle.pos }],
    [`${SITE}/learn?v=1&game=simpei&lesson=second_move&step=far`, { game: "simpei", pos: "L B H D P" }],
    [`${SITE}/learn?v=1&game=connect4&lesson=double_threat`, { game: "connect4", pos: "44553" }],
    [`Look at ${SITE}/analyse?pos=4453&move=3. Why did I lose?`, { game: "connect4", pos: "4453", move: "3" }],
    [`見て${SITE}/play?game=simpei&pos=L+I。どう？`, { game: "simpei", pos: "L I" }],
    [`Вот «${SITE}/play?pos=4453», глянь`, { game: "connect4", pos: "4453" }],
    [`(as in ${SITE}/play?game=simpei&pos=G+F+H+I(G>B,H>J)), surely`, fling],
    [`[my game](${SITE}/play?${new URLSearchParams(fling)})`, fling],
    [`<${SITE}/play?pos=4453>`, { game: "connect4", pos: "4453" }],
    [`Try ${SITE}/play?pos=${encodeURIComponent(grid)}.`, { game: "connect4", pos: grid }],
    [`Try ${SITE}/play?pos=${MUST_BLOCK}...`, { game: "connect4", pos: MUST_BLOCK }],
  ];
  for (const [text, opened] of cases) {
    await paste(page, "connect4", text);
    await expect.poll(() => addressed(page), text).toEqual({ v: "1", ...opened });
    if (opened.move) await expectMoves(page, Number(opened.move));
  }
});

test("a link that leads to no position says why, and stays", async ({ page }) => {
  for (const [text, says] of Object.entries({
    [`${SITE}/friend?v=1&game=connect4&room=abc`]: "That link has no position in it.",
    "see https://example.org/a/b": "That link has no position in it.",
    [`${SITE}/puzzles?game=simpei&id=none`]: "That link names a puzzle that we don’t have.",
    [`${SITE}/learn?lesson=none`]: "That link names a lesson that we don’t have.",
    [`${SITE}/play?game=chess&pos=4`]: "That link names a game that we don’t have.",
    [`${SITE}/play?v=2&pos=4`]: "That link was made by a newer version",
  })) {
    await paste(page, "connect4", text);
    await expect(page.getByRole("alert")).toContainText(says);
    await expect(pasteField(page)).toHaveValue(text);
    await button(page, "Close").click();
  }
});

test("a link to the other game can be opened up to its bad move", async ({ page }) => {
  await paste(page, "connect4", `${SITE}/play?game=simpei&pos=L+I+O+O`);
  await expect(page.locator(".excerpt")).toHaveText("L I O O");
  await button(page, "Open up to that move").click();
  await expectDrawn(page, ".piece", "I L O");
});

test("the other game's moves get an offer to switch, even with a mistake in them", async ({ page }) => {
  await paste(page, "simpei", "4453");
  await button(page, "Open as Four in a Row").click();
  await expectDrawn(page, ".disc", "c1 d1 d2 e1");

  await paste(page, "connect4", "L I O O");
  await button(page, "Open as Simpei").click();
  await expect(page.getByRole("alert")).toContainText("Move 4: Point O is taken.");
  await expect(page.getByRole("button", { name: "Open as" })).toBeHidden();
  await button(page, "Open up to that move").click();
  await expectDrawn(page, ".piece", "I L O");
});

test("pasting with no network says so in the form, and opens the game when it is back", { tag: "@server" }, async ({
  page,
  context,
}) => {
  await open(page, "analyse", { game: "connect4", pos: "4" });
  await expectMoves(page, 1);
  await button(page, "Paste").click();
  await context.setOffline(true);
  await pasteField(page).fill("4453");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toContainText("Can’t reach the server");
  await context.setOffline(false);
  await expectMoves(page, 4);
});
