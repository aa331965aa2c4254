import { useMemo } from "preact/hooks";
import { rungNumber } from "../../board/words";
import type { GameId } from "../../lib/types";
import { isProvisional, type Rated, type Rating, rateEach, rested } from "./glicko";
import { isRated, type LoggedGame, useLog } from "./log";

export type RatedGame = Rated<LoggedGame>;

/** The first win against the highest rung that the player has beaten unaided. */
function bestWin(rated: RatedGame[]): RatedGame | undefined {
  const height = (game?: RatedGame) => (game?.score === 1 ? rungNumber(game.level) : 0);
  return rated.reduce<RatedGame | undefined>((best, game) => (height(game) > height(best) ? game : best), undefined);
}

/** What the log says of the player. There is no `rating` before the first rated game. */
export function useStanding(game: GameId) {
  const log = useLog(game);
  return useMemo(() => {
    const rated = rateEach(log.filter(isRated));
    const last = rated.at(-1);
    return { log, rated, rating: last && rested(last.after, Date.now() - last.at), best: bestWin(rated) };
  }, [log]);
}

export type Standing = ReturnType<typeof useStanding>;

/** A rating that is still far from certain has a question mark. */
export const ratingText = (rating: Rating) => `${Math.round(rating.rating)}${isProvisional(rating) ? "?" : ""}`;

export function changeText({ before, after }: RatedGame): string {
  const change = Math.round(after.rating) - Math.round(before.rating);
  return change === 0 ? "±0" : `${change > 0 ? "+" : "−"}${Math.abs(change)}`;
}
