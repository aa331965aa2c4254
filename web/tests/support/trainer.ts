import type { Page } from "@playwright/test";
import type { Card, Progress } from "../../src/coach/trainer/progress";
import type { Course, Turn } from "../../src/coach/trainer/types";
import type { Analysis } from "../../src/coach/types";
import { api } from "./coach";
import { clickMove, expect, open } from "./fixtures";

export const courseOf = (page: Page, game: string) => api<Course>(page, `${game}/trainer`);

export const keyOf = async (page: Page, game: string, pos: string) =>
  (await api<Turn>(page, `${game}/trainer/key`, { pos })).key;

export async function openDrill(page: Page, game: string, kind: "finish" | "reach", index = 0) {
  const id = (await courseOf(page, game))[kind].at(index)?.key ?? "";
  await open(page, "train", { game, kind, id });
  return id;
}

export async function openWholeGame(page: Page, game: string, upToReply: string) {
  const id = await keyOf(page, game, upToReply);
  await open(page, "train", { game, kind: "game", id });
  return id;
}

/** Waits for the learner's turn or the end, and returns the game. */
export async function settled(page: Page): Promise<string> {
  await expect(page.locator(".trainer .status:not(.waiting)")).toBeVisible();
  return (await page.locator(".trainer .moves li").allTextContents()).join(" ").replace(/Pass/g, "pass") || "start";
}

/** Plays a move, and waits for what comes of it. */
export async function answer(page: Page, move: string) {
  const before = await page.locator(".trainer .moves li").count();
  await clickMove(page, move);
  await expect.poll(() => page.locator(".trainer .moves li").count()).toBeGreaterThan(before);
  return settled(page);
}

/** Plays the quickest win to its end, or as far as `until` allows. */
export async function winGame(page: Page, game: string, until = async () => false) {
  for (let pos = await settled(page); !(await until()); ) {
    const { choices, value } = await api<Turn>(page, `${game}/trainer/turn`, { pos });
    pos = await answer(page, choices[0]?.move ?? "");
    if (value.plies === 1) return;
  }
}

/** Plays the worst move. */
export async function slip(page: Page, game: string) {
  const { moves } = await api<Analysis>(page, `${game}/analysis`, { pos: await settled(page) });
  await clickMove(page, moves.at(-1)?.move ?? "");
}

export const stored = (page: Page, game: string): Promise<Progress> =>
  page.evaluate((id) => JSON.parse(localStorage.getItem("inarow.trainer") ?? "{}").data?.[id], game);

const DAY = 86_400_000;

/** A card that was last tried a week ago, and is due in some days. */
export function cardDueIn(days: number, trail: Pick<Card, "from" | "to"> = {}): Card {
  const memory = { stability: 3, difficulty: 5, state: 2, reps: 1, lapses: 0 };
  return { clean: true, last: Date.now() - 7 * DAY, due: Date.now() + days * DAY, ...memory, ...trail };
}

/** Stores progress, and loads the page again. */
export async function remember(page: Page, game: string, progress: { cards?: object; mistakes?: object }) {
  await open(page, "train", { game });
  const text = JSON.stringify({ version: 1, data: { [game]: progress } });
  await page.evaluate((entry) => localStorage.setItem("inarow.trainer", entry), text);
  await page.reload();
}
