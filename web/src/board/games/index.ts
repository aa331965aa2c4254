import type { NamedGame } from "../../lib/router";
import type { GameId, Side } from "../../lib/types";
import type { Game } from "../game";
import { connect4, sizes } from "./connect4";
import { simpei } from "./simpei";

/** The games, by the ids that the server knows them by. Another size joins them when it is first needed. */
const games = new Map<GameId, Game>(Object.entries({ connect4, simpei }));

export const DEFAULT_GAME = "connect4";
/** The games on their usual boards. */
export const GAME_IDS = [...games.keys()];
export const idOfSize = sizes.idOf;

export function readGameId(id: string): NamedGame {
  const size = sizes.sizeOf(id);
  if (size) return { game: sizes.idOf(size) };
  return games.has(id) ? { game: id } : { fault: id.startsWith(sizes.prefix) ? "size" : "game" };
}

export function isGameId(value: unknown): value is GameId {
  const named = typeof value === "string" && readGameId(value);
  return named && "game" in named && named.game === value;
}

export function gameOf(id: GameId): Game {
  const size = !games.has(id) && sizes.sizeOf(id);
  if (size) games.set(id, sizes.gameOf(size));
  return games.get(id) as Game;
}

/** The same game on its usual board. */
export const standardOf = (id: GameId) => (GAME_IDS.includes(id) ? id : sizes.standard);

/** The games to choose from, with this one in the place of its usual board. */
export const gamesBeside = (id: GameId) => GAME_IDS.map((other) => (other === standardOf(id) ? id : other));

export const colourOf = (id: GameId, side: Side) => gameOf(id).colours[side];
