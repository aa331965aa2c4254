import type { GameId, Side } from "../../lib/types";
import type { Game } from "../game";
import { connect4 } from "./connect4";
import { simpei } from "./simpei";

/** The games, by the ids that the server knows them by. */
const GAMES: Record<GameId, Game> = { connect4, simpei };

export const DEFAULT_GAME = "connect4";
export const GAME_IDS = Object.keys(GAMES);
export const isGameId = (value: unknown): value is GameId => GAME_IDS.includes(value as GameId);
export const gameOf = (id: GameId) => GAMES[id] as Game;
export const colourOf = (id: GameId, side: Side) => gameOf(id).colours[side];
