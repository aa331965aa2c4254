import type { Page } from "@playwright/test";
import { clickMove, expect, expectMoves } from "./fixtures";

/** Whole games. The Simpei one has a double fling and a sliding phase, and the second player wins it. */
export const SCRIPTS = {
  connect4: { moves: [..."76654554344"], winning: "d4 e3 f2 g1" },
  simpei: { moves: "G F H I(G>B,H>N) X Z T V T-E F-R".split(" "), winning: "R V Z" },
};

export const tally = (page: Page) => page.locator(".versus .tally");

/** The game in the address bar. */
export const addressedPos = (page: Page) => new URLSearchParams(page.url().split("?")[1]).get("pos");

/** Holds each request for the computer's move until the test answers it. */
export async function scriptComputer(page: Page) {
  const asked: { level: string | null; answer(move: string): Promise<void> }[] = [];
  await page.route("**/move?*", (route) => {
    const level = new URL(route.request().url()).searchParams.get("level");
    asked.push({ level, answer: (move) => route.fulfill({ json: { move } }) });
  });
  /** Waits for the next request. */
  return async () => {
    await expect.poll(() => asked.length, { intervals: [20] }).toBeGreaterThan(0);
    return asked.shift() as (typeof asked)[number];
  };
}

export const footnote = (page: Page) => page.locator(".versus .footnote");

/** Plays up to the move before a win in column 4, against a computer that always answers in 7. */
export async function nearlyWin(page: Page, nextRequest: Awaited<ReturnType<typeof scriptComputer>>) {
  for (const _ of [1, 2, 3]) {
    await clickMove(page, "4");
    await (await nextRequest()).answer("7");
  }
  await expectMoves(page, 6);
}
