// The player's games against rated levels. The rating is worked out from them, so that logs can be merged.

import { byKey, unionBy } from "../../lib/merge";
import { isSide } from "../../lib/sides";
import { createSlot, isRecord, repairEach } from "../../lib/storage";
import { useStore } from "../../lib/store";
import type { GameId, Side } from "../../lib/types";
import type { Outcome } from "./glicko";

/**
 * In progress; finished with help; left, which is a loss unless it is finished unaided; and finished unaided.
 * Only the last two are rated. A game's state only ever moves on in this list.
 */
const STATES = ["open", "aided", "left", "over"] as const;

export interface LoggedGame extends Outcome {
  /** The session's. */
  id: string;
  state: (typeof STATES)[number];
  level: string;
  side: Side;
  /** The version of the levels' ratings, which `opponent` is taken from. */
  scale: number;
  /** Match me chose the level. */
  matched?: boolean;
  /** The moves, for the latest games. */
  pos?: string;
}

const KEPT_WITH_MOVES = 100;
/** Far beyond any level. Glicko-2's search for the volatility might not end on a wilder figure. */
const WILDEST_RATING = 5000;
const LAST_DATE = 8.64e15;

const isWithin = (value: unknown, limit: number) => typeof value === "number" && Math.abs(value) <= limit;

function isLogged(value: unknown): value is LoggedGame {
  if (!isRecord(value) || !isRecord(value.opponent)) return false;
  const { id, state, level, side, scale, matched = false, pos = "", at, opponent, score } = value;
  return (
    [id, level, pos].every((text) => typeof text === "string") &&
    STATES.some((known) => known === state) &&
    isSide(side) &&
    Number.isInteger(scale) &&
    typeof matched === "boolean" &&
    isWithin(at, LAST_DATE) &&
    [opponent.rating, opponent.deviation].every((figure) => isWithin(figure, WILDEST_RATING)) &&
    [0, 0.5, 1].some((known) => known === score)
  );
}

/** Of two reports of one game the later state stands, and of two endings the first. */
function later(ours: LoggedGame, theirs: LoggedGame): LoggedGame {
  const ahead = STATES.indexOf(theirs.state) - STATES.indexOf(ours.state) || ours.at - theirs.at;
  return ahead > 0 ? theirs : ours;
}

function join(ours: LoggedGame[], theirs: LoggedGame[]): LoggedGame[] {
  const all = unionBy(({ id }: LoggedGame) => id, later)(ours, theirs);
  all.sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1));
  return all.map((game, index) => (index < all.length - KEPT_WITH_MOVES ? { ...game, pos: undefined } : game));
}

const logs = createSlot<Record<GameId, LoggedGame[]>>(
  "rating",
  1,
  repairEach((data) => (Array.isArray(data) ? data.filter(isLogged) : [])),
  byKey(join),
);

const NONE: LoggedGame[] = [];

/** Oldest first. */
export const logOf = (game: GameId) => logs.get()[game] ?? NONE;

export const useLog = (game: GameId) => useStore(logs)[game] ?? NONE;

export const isRated = ({ state }: LoggedGame) => state === "over" || state === "left";

/** Logs a game in a new state, as the latest. Two tabs may report the same one. */
export function logGame(game: GameId, report: Omit<LoggedGame, "at">) {
  const now = Date.now();
  logs.update((all) => {
    const log = all[game] ?? NONE;
    // A clock that was set back must not put it among older games.
    const at = Math.max(now, (log.at(-1)?.at ?? 0) + 1);
    return { ...all, [game]: join(log, [{ ...report, at }]) };
  });
}

export const clearLog = (game: GameId) => logs.update((all) => ({ ...all, [game]: [] }));
