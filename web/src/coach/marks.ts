// Turns moves and reasons into marks on a board.

import { gameOf } from "../board/games";
import type { Mark, Tone } from "../board/Marks";
import type { Position } from "../lib/types";
import { flingsOf, isColumn, stemOf } from "./notation";
import { planMarks } from "./plan/marks";
import { t } from "./texts";
import type { Judgement, Reason } from "./types";

/** Shows a move that has not been played. */
export function moveMarks({ options, turn }: Position, move: string, tone: Tone, says?: string): Mark[] {
  const { from, to } = options.find((option) => option.move === stemOf(move)) ?? {};
  if (!to) return [];
  return [
    { kind: "ghost", at: to, side: turn },
    { kind: "ring", at: to, tone, says },
    ...(from ? [{ kind: "arrow", from, to, tone } as const] : []),
    ...flingsOf(move).map((fling): Mark => ({ kind: "arrow", ...fling, tone, dashed: true })),
  ];
}

/** Rings the pieces among `cells`, and prints the name of each empty one, so that a sentence can refer to it. */
export const cellMarks = (cells: string[], isTaken: (cell: string) => boolean, tone: Tone): Mark[] =>
  cells.map((at) => {
    const says = t("marked", { cell: at });
    return isTaken(at) ? { kind: "ring", at, tone, says } : { kind: "label", at, text: at, tone, strong: true, says };
  });

export const lineMarks = (lines: string[][], tone: Tone): Mark[] =>
  lines.map((cells) => ({ kind: "line", cells, tone }));

/** Draws a reason on its own board, or on the one before it together with the `coming` move, which `says` describes. */
export function reasonMarks(
  { code, pattern = code, cells, lines, plan }: Reason,
  position: Position,
  coming?: string,
  says?: string,
): Mark[] {
  const move = coming ? moveMarks(position, coming, "hint", says) : [];
  if (plan) return [...move, ...planMarks(plan, position)];
  const ghost = move.find((mark) => mark.kind === "ghost")?.at;
  // The cells of a fling are its flights, which arrows show already.
  const named = pattern.startsWith("fling_") ? [] : cells.filter((cell) => cell !== ghost);
  return [...lineMarks(lines, "hint"), ...move, ...cellMarks(named, (cell) => cell in position.pieces, "hint")];
}

/** The first reason that lies at most `depth` moves along the line that was played. */
export const reasonInSight = ({ move, reasons }: Pick<Judgement, "move" | "reasons">, depth: number) =>
  reasons.find(({ code, path }) => t.has(`reason.${code}`) && path[0] === move && path.length <= depth);

/** The first reason that comes up while `moves` are played. */
export const reasonAlong = (reasons: Reason[], moves: string[]) =>
  reasons.find(({ path }) => path.every((move, index) => move === moves[index]));

/** Points out a move: by a word above its column, or else by its piece and arrows. */
export const adviceMarks = (position: Position, move: string, tone: Tone, word: string): Mark[] =>
  isColumn(move)
    ? [{ kind: "label", at: move, text: word, tone, strong: true, says: word }]
    : moveMarks(position, move, tone, word);

/** Dots each empty cell in the colour of the side that tends to get its row, in a game where one does. */
export const rowDots = ({ game, pieces }: Position): Mark[] =>
  (gameOf(game).rows ?? []).flatMap((cells, below) =>
    cells
      .filter((cell) => !(cell in pieces))
      .map((cell): Mark => ({ kind: "band", thin: true, cells: [cell, cell], tone: below % 2 === 0 ? 1 : 2 })),
  );
