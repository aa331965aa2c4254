// Playwright drives only its own build of Firefox. Puppeteer drives the stock one, over WebDriver BiDi.

import { readdirSync, readFileSync } from "node:fs";
import { launch } from "puppeteer-core";
import { expect, picksOf, test } from "./support/fixtures";
import { SCRIPTS } from "./support/games";
import { findProgram } from "./support/programs";

const firefox = process.env.FIREFOX ?? findProgram("firefox-esr", "firefox");

test("no style or script uses :has(), which Firefox 115 lacks", () => {
  const assets = new URL("../dist/page/assets/", import.meta.url);
  const using = readdirSync(assets).filter((name) => readFileSync(new URL(name, assets), "utf8").includes(":has("));
  expect(using).toEqual([]);
});

test("in Firefox, both games can be played, and every section opens", async ({ server }) => {
  if (!firefox) console.log("Skipping Firefox: it isn't on PATH, and FIREFOX doesn't name it.");
  test.skip(!firefox);
  const browser = await launch({
    browser: "firefox",
    executablePath: firefox,
    extraPrefsFirefox: { "intl.accept_languages": "en" },
  });
  try {
    const page = await browser.newPage();
    const faults: unknown[] = [];
    page.on("pageerror", (error) => faults.push(error));
    await page.setViewport({ width: 1366, height: 768 });
    const shown = (selector: string) => page.waitForSelector(selector, { visible: true });
    const textOf = (selector: string) => page.$eval(selector, (element) => element.textContent);
    const click = async (selector: string) => (await shown(selector))?.click();
    const ready = (name: string) => `[data-spot="${name}"][aria-disabled="false"]`;

    await page.goto(server.url);
    await click(ready("4"));
    await shown('.board[data-moves="2"]');
    await page.reload();
    const board = await (await shown('.board[data-moves="2"]'))?.boundingBox();
    expect(board?.width, "the styles give the board its size").toBeGreaterThan(500);
    expect((board?.y ?? 0) + (board?.height ?? 0)).toBeLessThan(768);
    await click(".toolbar > :last-child");
    await shown(".hint .button");

    await page.goto(`${server.url}/#/play?game=simpei&level=two`);
    for (const name of SCRIPTS.simpei.moves.flatMap(picksOf)) {
      await shown(ready(name));
      await page.keyboard.type(name.toLowerCase());
    }
    await expect.poll(() => textOf(".headline")).toBe("Blue wins!");
    await click('.toolbar a[href*="review"]');
    await shown(".graph");

    const landmarks = {
      analyse: ".mark-label",
      puzzles: 'a[href*="id="]',
      learn: 'a[href*="lesson="]',
      friend: "form input",
    };
    for (const [section, landmark] of Object.entries(landmarks)) {
      await click(`.tabs a[href^="#/${section}"]`);
      await shown(`main ${landmark}`);
    }
    await click(".header-end button");
    await shown("dialog .rule");
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
  }
});
