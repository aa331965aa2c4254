import { knownPosition, posAt } from "../lib/positions";
import type { Note, Position } from "../lib/types";
import type { MoveTaker } from "./draft";
import { endingText, flingText, noteText } from "./words";

/** Whether a note from the move before still describes the board: its pieces stand where they stood. */
const stillHolds = ({ pieces }: Position, { code, side, cells = [] }: Note) =>
  code === "pass" || cells.every((cell) => pieces[cell] === side);

/** What the last two moves caused. A quick reply must not wipe out what the player's own move did. */
function latestNews(position: Position): string {
  const { game, moves, notes, last } = position;
  if (notes[0]) return noteText(game, notes[0]);
  const before = moves.length > 0 ? knownPosition(game, posAt(position, moves.length - 1)) : undefined;
  const earlier = before?.notes.find((note) => stillHolds(position, note));
  return [last && flingText(game, last), earlier && noteText(game, earlier)].filter(Boolean).join(" ");
}

/** The second line of the status: how the game ended, what the last move caused, or what to do next. */
export function commentary(position: Position, taker: MoveTaker): { detail: string; notable: boolean } {
  if (position.result !== "ongoing") return { detail: endingText(position), notable: false };
  const news = taker.urgent ? taker.prompt : latestNews(position);
  return { detail: news || taker.prompt, notable: news !== "" };
}
