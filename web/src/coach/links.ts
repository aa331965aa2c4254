// The links to the coach's screens. That of a review is in the router, since the play screen needs it.

import { href, type Route } from "../lib/router";
import type { GameId } from "../lib/types";

/** With `move`, the board shows the game after that many moves. */
export const analyseLink = (game: GameId, pos?: string, move?: number) => href("analyse", { game, pos, move });

export const moveIn = ({ move = "" }: Route["params"]) => (/^\d+$/.test(move) ? Number(move) : undefined);

/** `grade` and `theme` say which puzzles come next. */
export const puzzleLink = (game: GameId, options: { id?: string; grade?: string | number; theme?: string } = {}) =>
  href("puzzles", { game, ...options });

export const lessonLink = (game: GameId, lesson?: string, step?: string) => href("learn", { game, lesson, step });

/** The plan that stands in `pos`. With `tried`, which is `pos` and any moves since, the reader plays against it. */
export const planLink = (game: GameId, pos: string, tried?: string) => href("plan", { game, pos, try: tried });
