import { request } from "./api";
import { GAMES } from "./games";
import { createStore, useStore } from "./store";
import type { GameId } from "./types";

const catalog = createStore<{ id: string; levels: string[] }[]>([]);
let asked = false;

/** Returns the levels that people play against, weakest first. Only the first is known until the server answers. */
export function useLevels(game: GameId): string[] {
  if (!asked) {
    asked = true;
    request<{ games: { id: string; levels: string[] }[] }>("games").then(
      ({ games }) => catalog.set(games),
      () => {
        asked = false;
      },
    );
  }
  const levels = useStore(catalog).find(({ id }) => id === game)?.levels;
  return levels?.filter((level) => level !== "random") ?? [GAMES[game].firstLevel];
}
