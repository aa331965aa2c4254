import { useAnswer } from "../lib/answers";
import type { GameId, Roster } from "../lib/types";
import { GAME_IDS, gameOf } from "./games";

/** Returns a game's opponents, once the server has listed them. */
export function useRoster(game: GameId): Roster | undefined {
  const path = GAME_IDS.includes(game) ? "games" : `${game}/about`;
  const { data } = useAnswer<Roster | { games: (Roster & { id: string })[] }>(path, {}, { insist: true });
  return data && "games" in data ? data.games.find(({ id }) => id === game) : data;
}

/** The named levels, weakest first, with the first alone until they are listed. */
export const useLevels = (game: GameId) => useRoster(game)?.levels ?? [gameOf(game).firstLevel];
