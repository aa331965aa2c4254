import { knownPosition, posAt } from "../lib/positions";
import type { Position } from "../lib/types";
import type { MoveTaker } from "./draft";
import { endingText, noteText } from "./words";

/** The newest note of the last two moves. A quick reply must not wipe out what the player's own move caused. */
function latestNote(position: Position): string {
  const { game, moves, notes } = position;
  const before = moves.length > 0 ? knownPosition(game, posAt(position, moves.length - 1)) : undefined;
  const [note] = [...notes, ...(before?.notes ?? [])];
  return note ? noteText(game, note) : "";
}

/** The second line of the status: how the game ended, what the last move caused, or what to do next. */
export function commentary(position: Position, taker: MoveTaker): { detail: string; notable: boolean } {
  if (position.result !== "ongoing") return { detail: endingText(position), notable: false };
  const news = taker.urgent ? taker.prompt : latestNote(position);
  return { detail: news || taker.prompt, notable: news !== "" };
}
