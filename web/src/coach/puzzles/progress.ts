// What this browser remembers of the puzzles.

import { byKey } from "../../lib/merge";
import { createSlot, isRecord, keepStorage, repairEach } from "../../lib/storage";
import { useStore } from "../../lib/store";
import type { GameId } from "../../lib/types";
import { addDays, today } from "./today";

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

const betterResult = (ours?: Result, theirs?: Result) => RESULTS.find((result) => result === ours || result === theirs);

/** Two streaks that overlap or meet are one. Otherwise the later stands. */
function joinStreaks(ours: Progress["daily"], theirs: Progress["daily"]): Progress["daily"] {
  if (!ours || !theirs) return ours ?? theirs;
  const [earlier, later] = ours.date <= theirs.date ? [ours, theirs] : [theirs, ours];
  const daysBetween = (Date.parse(later.date) - Date.parse(earlier.date)) / 86_400_000;
  const joined = daysBetween <= later.streak ? earlier.streak + daysBetween : 0;
  return { date: later.date, streak: Math.max(later.streak, joined) };
}

const merge = (ours: Progress, theirs: Progress): Progress => ({
  results: byKey(betterResult)(ours.results, theirs.results),
  daily: joinStreaks(ours.daily, theirs.daily),
});

const progress = createSlot("puzzles", 1, repairEach(repair), byKey(merge));

export const useProgress = (game: GameId) => repair(useStore(progress)[game]);

const change = (game: GameId, edit: (old: Progress) => Progress) =>
  progress.update((all) => ({ ...all, [game]: edit(repair(all[game])) }));

export const isSolved = (result?: Result) => result === "clean" || result === "solved";

/** A streak is alive until a whole day has been missed. */
export const streakOf = ({ daily }: Progress, date: string) =>
  daily && daily.date >= addDays(date, -1) ? daily.streak : 0;

/** The streak once the daily puzzle of `date` is solved, which may be after midnight. */
function extendStreak(old: Progress, date: string, now: string): Progress["daily"] {
  // A later day counts already after a journey west, or in another tab. One beyond tomorrow came from a wrong clock.
  if (old.daily && old.daily.date >= date && old.daily.date <= addDays(now, 1)) return old.daily;
  return { date, streak: streakOf(old, date) + 1 };
}

export function recordStumble(game: GameId, id: string) {
  change(game, (old) => ({ ...old, results: { ...old.results, [id]: old.results[id] ?? "missed" } }));
}

export function recordSolved(game: GameId, id: string, dailyOf?: string) {
  const now = today();
  keepStorage();
  change(game, (old) => {
    const before = old.results[id];
    const results = { ...old.results, [id]: before === "missed" ? "solved" : (before ?? "clean") } as const;
    return { results, daily: dailyOf ? extendStreak(old, dailyOf, now) : old.daily };
  });
}

export const forgetProgress = (game: GameId) => change(game, () => ({ results: {} }));
