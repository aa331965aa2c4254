// The terms of a game: what a host chooses, and how they are put to both players.

import { keepChoice } from "../lib/merge";
import { isSide } from "../lib/sides";
import { createSlot, isRecord } from "../lib/storage";
import type { Side } from "../lib/types";
import { PACES, type Pace } from "./rooms";
import { t } from "./texts";
import { duration } from "./time";

export interface Terms {
  /** 0 is at random. */
  side: Side | 0;
  pace: Pace;
  /** 0 is no limit. */
  move_seconds: number;
}

/** A pace comes with its most generous time limit. */
export const withPace = (pace: Pace) => ({ pace, move_seconds: Math.max(...PACES[pace].limits) });

function repair(data: unknown): Terms {
  const { side, pace, move_seconds } = isRecord(data) ? data : ({} as Record<string, unknown>);
  const usual = withPace(pace === "days" ? "days" : "live");
  const limit = [0, ...PACES[usual.pace].limits].find((seconds) => seconds === move_seconds);
  return { side: isSide(side) ? side : 0, pace: usual.pace, move_seconds: limit ?? usual.move_seconds };
}

/** The terms that were last chosen, for either game. */
export const terms = createSlot("terms", 1, repair, keepChoice);

export function termsText({ pace, move_seconds }: { pace: Pace; move_seconds?: number }): string {
  const { absence } = PACES[pace];
  const limit = move_seconds ? t("terms.limit", { time: duration(move_seconds) }) : t("terms.noLimit");
  // An absence can't outlast a limit that is as short.
  if (move_seconds && move_seconds <= absence) return limit;
  return `${limit} ${t("terms.absence", { time: duration(absence) })}`;
}
