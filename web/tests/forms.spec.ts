import type { Page } from "@playwright/test";
import { addressed, expectDrawn, hold, link, MUST_BLOCK } from "./support/coach";
import { button, expect, expectMoves, open, test } from "./support/fixtures";

const EMOJI = `${"⚪⚪⚪⚪⚪⚪⚪\n".repeat(4)}⚪⚪⚪🔴⚪⚪⚪\n⚪⚪🔴🟡🟡⚪⚪`;

const found = (page: Page, label: string) => page.locator(".found", { hasText: label });

async function paste(page: Page, text: string) {
  await open(page, "analyse", { game: "connect4" });
  await button(page, "Paste").click();
  await page.getByRole("textbox").fill(text);
  await button(page, "Open").click();
}

async function drop(page: Page, name: string, content: Buffer) {
  await expect(button(page, "Paste")).toBeAttached();
  await page.evaluate(
    ([name, base64]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, content.toString("base64")] as const,
  );
}

test.beforeEach(({ page }) => hold(page, /\/(analysis|explain)\?/));

test("a board with equal counts shows both readings, and opens with one possible order", async ({ page }) => {
  await paste(page, EMOJI);
  await expect(page.locator(".found")).toHaveCount(2);
  await expect(found(page, "Red began").locator('.disc[data-at="d1"]')).toHaveAttribute("data-side", "2");
  await found(page, "Yellow began").click();
  await expectDrawn(page, '.disc[data-side="1"]', "d1 e1");
  await expect(page.getByRole("note")).toContainText("Up to move 4, this is one possible order");
  await expect(page.locator(".last-move-card")).toBeHidden();

  await page.keyboard.press("ArrowLeft");
  await expectMoves(page, 3);
  await page.reload();
  await expect(page.locator(".status")).toContainText("One possible order");
});

test("a table from 0 with no header asks two questions, and then which game", async ({ page }) => {
  await paste(page, "1,3342\n2,3302\n3,33");
  await found(page, "Column 2").click();
  await found(page, "Columns from 0").click();
  await expect(page.locator(".found")).toHaveCount(3);
  await expect(found(page, "Line 2").locator('.disc[data-at="a1"]')).toBeAttached();
  await button(page, "Back to the text").click();
  await expect(page.getByRole("textbox")).toHaveValue("1,3342\n2,3302\n3,33");

  await page.getByRole("textbox").fill("[3, 3, 4, 2]");
  await button(page, "Open").click();
  await found(page, "Columns from 0").click();
  await expect.poll(() => addressed(page).pos).toBe("4453");
});

test("a dropped file opens, whatever its length or encoding, and a binary one says why not", async ({ page }) => {
  const board = Array(42).fill(0);
  const steps = [undefined, 38, 31, 39, 37].map((cell, step) => {
    if (cell) board[cell] = 2 - (step % 2);
    return [{ observation: { board: [...board], mark: 1 } }, { observation: { mark: 2 } }];
  });
  const replay = JSON.stringify({ info: Array(9000).fill("#/"), configuration: { inarow: 4 }, steps }, null, 4);
  await open(page, "analyse", { game: "connect4" });
  await drop(page, "replay.json", Buffer.from(replay));
  await expect.poll(() => addressed(page)).toEqual({ v: "1", game: "connect4", pos: "4453" });

  await drop(page, "games.zip", Buffer.from("PK\x03\x04\x14\0\0\0"));
  await expect(page.getByRole("alert")).toContainText("games.zipThat file isn’t text.");
  await drop(page, "games.csv", Buffer.from("\ufeffClub\r\nid;moves\r\n1;44\r\n2;48\r\n3;455\r\n", "utf16le"));
  await expect(page.getByRole("dialog")).toContainText("Line 4 was left out. Move 2: There is no column 8.");
  await found(page, "Line 5").click();
  await expectMoves(page, 3);
});

test("a spreadsheet's cells can be pasted onto the board, empty rows and all", async ({ page }) => {
  await open(page, "analyse", { game: "connect4" });
  await expect(button(page, "Paste")).toBeAttached();
  await page.evaluate(
    (text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    },
    `${"\t\t\t\t\t\t\r\n".repeat(4)}\t\t\tO\t\t\t\r\n\t\tO\tX\tX\t\t\r\n`,
  );
  await expect.poll(() => addressed(page).pos).toBe("4453");
});

test("a bad cell is pointed at", async ({ page }) => {
  await paste(page, "1. d1 d2 2. e1 c2");
  await expect(page.getByRole("alert")).toContainText("Move 4: A disc can’t land on c2");
  await expect(page.locator("mark")).toHaveText("c2");
  await button(page, "Open up to that move").click();
  await expectMoves(page, 3);
});

test("a board in a link offers an order, or says that there is none", async ({ page }) => {
  await open(page, "analyse", { game: "connect4", pos: `${MUST_BLOCK} 6` });
  await link(page, "Step through one possible order").click();
  await expectMoves(page, 11);
  await expect(page.getByRole("note")).toContainText("Up to move 10");

  await paste(page, "......./......./......./......./...x.../...o...");
  await expect(page.getByRole("note")).toContainText("No order of moves reaches this board");
});
