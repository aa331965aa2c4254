import type { Page } from "@playwright/test";
import type { LoggedGame } from "../../src/play/rating/log";

/** Writes an entry of storage, as another tab would. */
export async function store(page: Page, name: string, data: unknown) {
  await page.evaluate(
    ([key, text]) => {
      localStorage.setItem(key, text);
      dispatchEvent(new StorageEvent("storage"));
    },
    [`inarow.${name}`, JSON.stringify({ version: 1, data })] as const,
  );
}

export const stored = (page: Page, name: string) =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(key) ?? "{}").data, `inarow.${name}`);

/** Games of Four in a Row, one a day, by a player who climbs a rung every five. */
export const career = (games: number): LoggedGame[] =>
  Array.from({ length: games }, (_, index) => {
    const rung = 2 + Math.floor(index / 5);
    const score = [1, 0, 1, 0.5, 0][index % 5] ?? 0;
    return {
      id: `game${index}`,
      at: Date.UTC(2025, 0, 1 + index, 12),
      state: index % 11 === 7 ? "aided" : index % 10 === 4 ? "left" : "over",
      level: `rung-${rung}`,
      side: index % 2 === 0 ? 1 : 2,
      scale: 1,
      opponent: { rating: 300 + 140 * rung, deviation: 50 },
      score,
      pos: "4747474",
    };
  });
