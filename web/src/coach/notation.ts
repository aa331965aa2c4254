// Reads the parts of a move in canonical notation. Whether it is legal is the server's business.

import { posOf, START } from "../lib/positions";
import { otherSide } from "../lib/sides";
import type { Fling, Side } from "../lib/types";

/** A move less its flings, which is how a position's options name it. */
export const stemOf = (move: string) => move.replace(/\(.*/, "");

export const flingsOf = (move: string): Fling[] =>
  Array.from(move.matchAll(/(\w)>(\w)/g), ([, from = "", to = ""]) => ({ from, to }));

export const landingsOf = (move: string) => flingsOf(move).map(({ to }) => to);

/** Flung pieces are alike, so it makes no difference which of them lands where. */
export const isSameMove = (a: string, b: string) =>
  stemOf(a) === stemOf(b) && landingsOf(a).sort().join() === landingsOf(b).sort().join();

export const isColumn = (move: string) => /^\d$/.test(move);

export const extend = (pos: string, moves: string[]) => posOf(pos === START ? "" : pos, moves);

/** The side that makes the move with this index, in a line that `first` begins. */
export const sideAt = (first: Side, index: number) => (index % 2 === 0 ? first : otherSide(first));
