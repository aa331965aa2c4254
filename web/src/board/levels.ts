import { useAnswer } from "../lib/answers";
import type { GameId, Roster } from "../lib/types";
import { gameOf } from "./games";

/** Returns a game's opponents, once the server has listed them. */
export function useRoster(game: GameId): Roster | undefined {
  const { data } = useAnswer<{ games: (Roster & { id: string })[] }>("games", {}, { insist: true });
  return data?.games.find(({ id }) => id === game);
}

/** The named levels, weakest first, with the first alone until they are listed. */
export const useLevels = (game: GameId) => useRoster(game)?.levels ?? [gameOf(game).firstLevel];
