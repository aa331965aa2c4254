import type { Page } from "@playwright/test";
import type { Analysis } from "../src/coach/types";
import { addressed, api, expectDrawn, hold, label, link, SEVEN } from "./support/coach";
import { button, clickMove, detail, expect, expectMoves, headline, open, spot, test } from "./support/fixtures";

const pasteField = (page: Page) => page.getByLabel("Moves, a position or a link");

test("every column has its value in words, and the overlay names the threats and their rows", async ({ page }) => {
  await open(page, "analyse", { game: "connect4", pos: SEVEN });
  await expect(detail(page)).toHaveText("Blue wins in 3 moves with best play.");
  await expect(page.locator(".stage .mark-label")).toHaveCount(7);
  await expectDrawn(page, ".mark-label.strong", "6");
  await expect(spot(page, "6")).toHaveAccessibleName(/wins in 3, the best here$/);
  await expect(spot(page, "1")).toHaveAccessibleName(/wins in 11$/);

  await page.getByRole("switch", { name: "Threats" }).click();
  await expect(page.getByText("Blue: c4 (even row) and c5 (odd row)")).toBeVisible();
  await expectDrawn(page, ".mark-ghost", "c4 c5");

  await clickMove(page, "1");
  await expect(page.locator(".verdict")).toContainText("Inaccuracy");
  await expect(detail(page)).toHaveText("Blue wins in 10 moves with best play.");
});

test("each landing of a Simpei double fling has its value", async ({ page }) => {
  const { moves } = await api<Analysis>(page, "simpei/analysis", { pos: "G F H" });
  /** The outcome of the best fling that uses all these landings. */
  const outcomeVia = (...landings: string[]) =>
    moves.find(({ move }) => landings.every((point) => move.includes(`>${point}`)))?.value.outcome;
  async function expectLabels(points: string, landed: string[]) {
    await expectDrawn(page, ".mark-label", [...points].join(" "));
    const outcomes = [...points].map((point) => new RegExp(`^${outcomeVia(point, ...landed)}`, "i"));
    expect(new Set(outcomes.map(String)).size, "the landings differ in value").toBeGreaterThan(1);
    for (const [index, point] of [...points].entries())
      await expect(label(page, point)).toHaveText(outcomes[index] ?? "");
  }

  await open(page, "analyse", { game: "simpei", pos: "G F H" });
  await expectDrawn(page, ".mark-label.strong", "I");
  await expect(spot(page, "I")).toHaveAccessibleName(/wins in 6/);
  await spot(page, "I").click();
  await expectLabels("BCDEJKLMNOPQRSTUVWXYZ", []);
  await spot(page, "B").click();
  await expectLabels("CDEJKLMNOPQRSTUVWXYZ", ["B"]);
  await spot(page, "J").click();
  await expect(page.locator(".verdict")).toContainText("Best move");
  await expect(detail(page)).toHaveText("Blue wins in 5 moves with best play.");
  expect(addressed(page).pos).toBe("G F H I(G>B,H>J)");
});

test("a side line keeps the game, the address holds the place, and any level plays on from it", async ({ page }) => {
  await open(page, "analyse", { game: "simpei", pos: "L I O Q" });
  await expectMoves(page, 4);
  await button(page, "One move back").click();
  await expectMoves(page, 3);
  await page.keyboard.press("ArrowLeft");
  await page.reload();
  await expectDrawn(page, ".piece", "I L");

  await clickMove(page, "G");
  await expectDrawn(page, ".piece", "G I L");
  await button(page, "Back to the game").click();
  await button(page, "One move on").click();
  await expectDrawn(page, ".piece", "I L O");

  await button(page, "Play on").click();
  await button(page, "Level 4").click();
  await button(page, "Red").click();
  await page.getByRole("dialog").getByRole("link", { name: "Play" }).click();
  await expectMoves(page, 4);
  await expect(headline(page)).toHaveText("Your turn");
  expect(addressed(page)).toMatchObject({ level: "4", side: "1", pos: expect.stringMatching(/^L I O /) });
});

test("a slow analysis doesn't block the board", async ({ page }) => {
  const release = await hold(page, /\/(analysis|explain)\?/);
  await open(page, "analyse", { game: "simpei", pos: "L" });
  await expect(detail(page)).toContainText("Working out the values");
  await clickMove(page, "I");
  await expect(headline(page)).toHaveText("Red’s turn");
  release();
  await expect(detail(page)).toHaveText("Red wins in 6 moves with best play.");
});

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
    // The values play no part here.
    await hold(page, /\/(analysis|explain)\?/);
    await open(page, "analyse", { game });
    await button(page, "Paste").click();
    await pasteField(page).fill(text);
    await button(page, "Open").click();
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
