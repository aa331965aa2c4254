import { knownPosition, posAt } from "../lib/positions";
import type { Note, Position } from "../lib/types";
import type { MoveTaker } from "./draft";
import { endingText, flingText, noteText } from "./words";

/** Whether a note from the move before still describes the board: its pieces stand where they stood. */
const stillHolds = ({ pieces }: Position, { code, side, cells = [] }: Note) =>
  code === "pass" || cells.every((cell) => pieces[cell] === side);

/** A quick reply must not wipe out the note on what the player's own move caused. */
function earlierNote(position: Position): Note | undefined {
  const { game, moves } = position;
  const before = moves.length > 0 ? knownPosition(game, posAt(position, moves.length - 1)) : undefined;
  return before?.notes.find((note) => stillHolds(position, note));
}

/** The second line of the status: how the game ended, what the last moves caused, or what to do next. */
export function commentary(position: Position, taker: MoveTaker): { detail: string; notable: boolean } {
  const { game, result, notes, last } = position;
  if (result !== "ongoing") return { detail: endingText(position), notable: false };
  if (taker.urgent) return { detail: taker.prompt, notable: true };
  if (notes[0]) return { detail: noteText(game, notes[0]), notable: true };
  const earlier = earlierNote(position);
  const news = [last && flingText(game, last), earlier && noteText(game, earlier)].filter(Boolean).join(" ");
  return { detail: news || taker.prompt, notable: !!earlier };
}
