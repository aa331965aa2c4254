// The player's rating, by Glickman's Glicko-2. Each game is a rating period of its own.

import glicko2 from "glicko2-lite";
import type { Ratings, Side } from "../../lib/types";

export interface Rating {
  rating: number;
  deviation: number;
  volatility: number;
}

/** An opponent as it was met: its rating allows for who moved first. */
export interface Opposition {
  rating: number;
  deviation: number;
}

export interface Outcome {
  /** In milliseconds since 1970. */
  at: number;
  opponent: Opposition;
  /** 1 is a win, 0.5 a draw and 0 a loss. */
  score: number;
}

/** The deviation is wider than Glickman's 350, since a newcomer may belong anywhere on a ladder of 2,000 points. */
export const NEWCOMER: Rating = { rating: 800, deviation: 500, volatility: 0.06 };

const LOWEST = 100;
const SETTLED_DEVIATION = 110;
/** A day with no game adds the doubt of this many periods. */
const PERIODS_A_DAY = 0.2;
const DAY_MS = 86_400_000;
/** Rating points to one unit of Glicko-2's own scale. */
const SCALE = 400 / Math.LN10;
const Z95 = 1.96;

/** How strong a level is against a player who has `side`. */
export function opposition({ levels }: Ratings, level: string, side: Side): Opposition | undefined {
  const known = Object.hasOwn(levels, level) ? levels[level] : undefined;
  if (!known) return undefined;
  const allowance = side === 1 ? -known.first_move : known.first_move;
  return { rating: known.rating + allowance, deviation: Math.round(known.error / Z95) };
}

/** The rating after one period. */
export function ratePeriod({ rating, deviation, volatility }: Rating, games: Omit<Outcome, "at">[]): Rating {
  const results = games.map(({ opponent, score }): glicko2.Opponent => [opponent.rating, opponent.deviation, score]);
  const { rd, vol, ...rated } = glicko2(rating, deviation, volatility, results);
  return { rating: Math.max(rated.rating, LOWEST), deviation: rd, volatility: vol };
}

/** The rating after a time with no games: the same, but less certain. */
export function rested(before: Rating, milliseconds: number): Rating {
  const periods = (Math.max(milliseconds, 0) / DAY_MS) * PERIODS_A_DAY;
  const deviation = Math.hypot(before.deviation, SCALE * before.volatility * Math.sqrt(periods));
  return { ...before, deviation: Math.min(deviation, NEWCOMER.deviation) };
}

export type Rated<Game> = Game & { before: Rating; after: Rating };

/** Gives a game the ratings before and after it. `last` is the game before. */
export function rate<Game extends Outcome>(game: Game, last?: Rated<Outcome>): Rated<Game> {
  const before = last ? rested(last.after, game.at - last.at) : NEWCOMER;
  return { ...game, before, after: ratePeriod(before, [game]) };
}

/** Rates games, oldest first. */
export function rateEach<Game extends Outcome>(games: Game[]): Rated<Game>[] {
  const rated: Rated<Game>[] = [];
  for (const game of games) rated.push(rate(game, rated.at(-1)));
  return rated;
}

export const isProvisional = ({ deviation }: Rating) => deviation > SETTLED_DEVIATION;

/** Half the width of the 95% interval. */
export const margin = ({ deviation }: Rating) => Math.round(Z95 * deviation);
