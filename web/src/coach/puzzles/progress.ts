// What this browser remembers of the puzzles.

import { createSlot, isRecord } from "../../lib/storage";
import { useStore } from "../../lib/store";
import type { GameId } from "../../lib/types";

/** Solved with no wrong move and no help; solved after one; or tried and not solved yet. */
const RESULTS = ["clean", "solved", "missed"] as const;
export type Result = (typeof RESULTS)[number];

export interface Progress {
  /** By the puzzle's id. */
  results: Record<string, Result | undefined>;
  /** The last day whose daily puzzle was solved, and how many days in a row ended there. */
  daily?: { date: string; streak: number };
}

function repair(data: unknown): Progress {
  const { results, daily } = isRecord(data) ? data : ({} as Record<string, unknown>);
  const known = Object.entries(isRecord(results) ? results : {}).filter(([, result]) =>
    RESULTS.some((one) => one === result),
  );
  const progress = { results: Object.fromEntries(known) as Progress["results"] };
  if (!isRecord(daily) || typeof daily.date !== "string" || !Number.isInteger(daily.streak)) return progress;
  return { ...progress, daily: { date: daily.date, streak: Number(daily.streak) } };
}

const progress = createSlot("puzzles", 1, (data) => (isRecord(data) ? data : {}));

export const useProgress = (game: GameId) => repair(useStore(progress)[game]);

const change = (game: GameId, edit: (old: Progress) => Progress) =>
  progress.update((all) => ({ ...all, [game]: edit(repair(all[game])) }));

export const isSolved = (result?: Result) => result === "clean" || result === "solved";

/** The local date, so many days ago, as 2026-12-25. */
export function dateOf(daysAgo = 0): string {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo)).toISOString().slice(0, 10);
}

/** A streak is alive until a whole day has been missed. */
export const streakOf = ({ daily }: Progress) => (daily && daily.date >= dateOf(1) ? daily.streak : 0);

export function recordStumble(game: GameId, id: string) {
  change(game, (old) => ({ ...old, results: { ...old.results, [id]: old.results[id] ?? "missed" } }));
}

export function recordSolved(game: GameId, id: string, isDaily: boolean) {
  change(game, (old) => {
    const before = old.results[id];
    const results = { ...old.results, [id]: before === "missed" ? "solved" : (before ?? "clean") } as const;
    const date = dateOf();
    return { results, daily: isDaily && old.daily?.date !== date ? { date, streak: streakOf(old) + 1 } : old.daily };
  });
}

export const forgetProgress = (game: GameId) => change(game, () => ({ results: {} }));
