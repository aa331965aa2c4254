import { useAnswer } from "../lib/answers";
import type { GameId } from "../lib/types";
import { gameOf } from "./games";

/** Returns the levels that people play against, weakest first, once the server has listed them. */
export function useListedLevels(game: GameId): string[] | undefined {
  const { data } = useAnswer<{ games: { id: string; levels: string[] }[] }>("games", {}, { insist: true });
  return data?.games.find(({ id }) => id === game)?.levels;
}

/** The same, with the first level alone in the meantime. */
export const useLevels = (game: GameId) => useListedLevels(game) ?? [gameOf(game).firstLevel];
