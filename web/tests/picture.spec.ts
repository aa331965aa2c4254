import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { button, expect, expectMoves, open, test } from "./support/fixtures";

async function save(page: Page, name: string) {
  const started = page.waitForEvent("download");
  await button(page, name).click();
  const download = await started;
  return { name: download.suggestedFilename(), content: readFileSync(await download.path()) };
}

test("Save picture gives a PNG of the position on the board", async ({ page }) => {
  await open(page, "analyse", { game: "connect4", pos: "4453", move: "2" });
  await expectMoves(page, 2);
  await button(page, "Picture or embed").click();
  const { name, content } = await save(page, "Save picture");
  expect(name).toBe("connect4-44.png");
  const seen = await page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(bytes), (c) => c.charCodeAt(0))]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context?.drawImage(image, 0, 0);
    // Beside the emblems of d1, d2 and e1.
    const colours = [
      [372, 566],
      [372, 466],
      [472, 566],
    ].map(([x = 0, y = 0]) => {
      const [red = 0, green = 0, blue = 0] = context?.getImageData(2 * (x + 27), 2 * y, 1, 1).data ?? [];
      return blue > red ? "blue" : red > 1.8 * green ? "red" : "wood";
    });
    return { width: image.width, colours };
  }, content.toString("base64"));
  expect(seen).toEqual({ width: 1488, colours: ["blue", "red", "wood"] });
});

test.describe("in Russian", () => {
  test.use({ locale: "ru" });

  test("the SVG is the command's, with a title in the page's language", async ({ page }) => {
    const pos = "L I O Q M G(L>E)";
    await open(page, "play", { game: "simpei", level: "two", pos });
    await expectMoves(page, 6);
    await button(page, "Картинка или код для сайта").click();
    await page.getByRole("switch", { name: "Буквы и цифры" }).click();
    const { name, content } = await save(page, "В SVG");
    expect(name).toBe("simpei-L-I-O-Q-M-G-L-E.svg");

    const title = /<title>.*<\/title>/;
    const args = ["show", "--svg", "--coordinates", "--game", "simpei", pos];
    const printed = execFileSync(process.env.INAROW_BINARY ?? "inarow", args, { encoding: "utf8" });
    expect(String(content).replace(title, "")).toBe(printed.trim().replace(title, ""));
    expect(String(content).match(title)?.[0]).toMatch(/E, M и O\..*G, I и Q\. Ход красных/);
  });
});
