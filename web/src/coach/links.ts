// The links to the coach's screens. That of a review is in the router, since the play screen needs it.

import { href, type Route } from "../lib/router";
import type { GameId } from "../lib/types";

/** With `move`, the board shows the game after that many moves. Those in `order` are only one way to a board. */
export const analyseLink = (game: GameId, pos?: string, move?: number, order?: string) =>
  href("analyse", { game, pos, move, order });

/** Opens a board, and any moves after it, by an `order` of moves that reaches it if there is one. */
export const boardLink = (game: GameId, { pos, order }: { pos: string; order?: string }, after: string[] = []) =>
  analyseLink(game, order ? order + after.join("") : pos, undefined, order);

/** The editor. It offers to copy `pos`. */
export const setupLink = (game: GameId, pos?: string) => href("setup", { game, pos });

export const moveIn = ({ move = "" }: Route["params"]) => (/^\d+$/.test(move) ? Number(move) : undefined);

/** `grade` and `theme` say which puzzles come next. */
export const puzzleLink = (game: GameId, options: { id?: string; grade?: string | number; theme?: string } = {}) =>
  href("puzzles", { game, ...options });

export const lessonLink = (game: GameId, lesson?: string, step?: string) => href("learn", { game, lesson, step });

/** The plan that stands in `pos`. With `tried`, which is `pos` and any moves since, the reader plays against it. */
export const planLink = (game: GameId, pos: string, tried?: string) => href("plan", { game, pos, try: tried });
