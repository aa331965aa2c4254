// Finds a move in a game as somebody typed it, in order to point at it. The server does the reading.

import { gameOf } from "../../board/games";
import type { GameId } from "../../lib/types";

/** Turns full-width characters into ASCII, and keeps every character in its place. */
const narrow = (text: string) => text.replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0));

/** Returns where the move with this number begins and ends. */
export function findMove(game: GameId, text: string, number: number): [number, number] | undefined {
  const { opening, move } = gameOf(game).typed;
  const plain = narrow(text);
  const skipped = opening.exec(plain)?.[0].length ?? 0;
  // In JSON, a link or words, the moves can't be told from the rest by eye.
  if (/[[{=:_]|(?!pass)\b[a-z]*[h-z][a-z]{2}/i.test(plain.slice(skipped))) return undefined;
  const found = [...plain.slice(skipped).matchAll(move)][number - 1];
  return found && [skipped + found.index, skipped + found.index + found[0].length];
}
