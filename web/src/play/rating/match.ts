// Match me: the rung for the next game.

import { otherSide } from "../../lib/sides";
import type { Ratings, Side } from "../../lib/types";
import { NEWCOMER, type Outcome, opposition, type Rated } from "./glicko";

/**
 * The nearest rung alone would leave a player who is between two, or lucky, well off an even score. So each point
 * that the player is ahead of an even score raises the opponent by this many rating points.
 */
const STEERING = 80;
/** A lead counts up to this many points, so that a long run past an end of the ladder is soon forgotten. */
const LONGEST_LEAD = 4;

interface Ladder {
  rungs: string[];
  ratings: Ratings;
}

type Played = Rated<Outcome> & { matched?: boolean };

/** The rung whose strength, against a player who has `side`, is nearest to the one wanted. */
function nearest({ rungs, ratings }: Ladder, side: Side, wanted: number) {
  return rungs
    .map((rung) => ({ rung, short: wanted - (opposition(ratings, rung, side)?.rating ?? Infinity) }))
    .reduce((best, other) => (Math.abs(other.short) < Math.abs(best.short) ? other : best));
}

/** Picks the rung for a player who has `side`, from the player's rated games, oldest first. */
export function matchingRung(ladder: Ladder, games: Played[], side: Side): string {
  const { rating } = games.at(-1)?.after ?? NEWCOMER;
  let lead = 0;
  for (const { matched, score } of games) {
    if (matched) lead = Math.max(-LONGEST_LEAD, Math.min(LONGEST_LEAD, lead + score - 0.5));
  }
  const wanted = rating + STEERING * lead;
  // Near the top, no rung is a match for a player who has the better side. The games on the other make up for that.
  const { short } = nearest(ladder, otherSide(side), wanted);
  return nearest(ladder, side, wanted + short).rung;
}
