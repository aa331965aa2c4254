import { useAnswer } from "../lib/answers";
import type { GameId } from "../lib/types";
import { gameOf } from "./games";

/** Returns the levels that people play against, weakest first. Only the first is known until the server answers. */
export function useLevels(game: GameId): string[] {
  const { data } = useAnswer<{ games: { id: string; levels: string[] }[] }>("games");
  const levels = data?.games.find(({ id }) => id === game)?.levels;
  return levels?.filter((level) => level !== "random") ?? [gameOf(game).firstLevel];
}
