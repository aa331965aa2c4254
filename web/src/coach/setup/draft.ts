// The positions that are being set up, one for each game. Every tap is stored, and so is the way back from it.

import { byKey } from "../../lib/merge";
import { isSide, otherSide } from "../../lib/sides";
import { createSlot, isRecord, repairEach } from "../../lib/storage";
import type { GameId, Side } from "../../lib/types";

export type Pieces = Record<string, Side>;

export interface Draft {
  pieces: Pieces;
  /** Who is to move, where the pieces leave that open. */
  turn: Side;
  /** The pieces before each change, the latest last. */
  earlier: Pieces[];
}

const UNDO_STEPS = 60;
const EMPTY: Draft = { pieces: {}, turn: 1, earlier: [] };

const repairPieces = (data: unknown) =>
  Object.fromEntries(
    Object.entries(isRecord(data) ? data : {}).filter(([cell, side]) => /^\w{1,3}$/.test(cell) && isSide(side)),
  ) as Pieces;

function repair(data: unknown): Draft {
  const { pieces, turn, earlier } = isRecord(data) ? data : ({} as Record<string, unknown>);
  return {
    pieces: repairPieces(pieces),
    turn: turn === 2 ? 2 : 1,
    earlier: Array.isArray(earlier) ? earlier.map(repairPieces) : [],
  };
}

export const isEmpty = (pieces: Pieces) => Object.keys(pieces).length === 0;

export const drafts = createSlot<Record<GameId, Draft>>(
  "setup",
  1,
  repairEach(repair),
  byKey<Draft>((ours, theirs) => (isEmpty(ours.pieces) ? theirs : ours)),
);

export const draftOf = (all: Record<GameId, Draft>, game: GameId) => all[game] ?? EMPTY;

const update = (game: GameId, change: (draft: Draft) => Draft) =>
  drafts.update((all) => ({ ...all, [game]: change(draftOf(all, game)) }));

function rearrange(game: GameId, change: (pieces: Pieces) => Pieces, turn?: Side) {
  update(game, (draft) => ({
    pieces: change(draft.pieces),
    turn: turn ?? draft.turn,
    earlier: [...draft.earlier, draft.pieces].slice(-UNDO_STEPS),
  }));
}

/** Puts a side's piece on a cell, or takes it off if it is there already. */
export const toggle = (game: GameId, cell: string, side: Side) =>
  rearrange(game, ({ [cell]: owner, ...others }) => (owner === side ? others : { ...others, [cell]: side }));

export const replace = (game: GameId, pieces: Pieces, turn: Side) => rearrange(game, () => pieces, turn);

export const swapColours = (game: GameId) =>
  rearrange(game, (pieces) =>
    Object.fromEntries(Object.entries(pieces).map(([cell, side]) => [cell, otherSide(side)])),
  );

export const setTurn = (game: GameId, turn: Side) => update(game, (draft) => ({ ...draft, turn }));

export const undo = (game: GameId) =>
  update(game, (draft) => ({
    ...draft,
    pieces: draft.earlier.at(-1) ?? draft.pieces,
    earlier: draft.earlier.slice(0, -1),
  }));

export const cellsOf = (pieces: Pieces, side: Side) =>
  Object.keys(pieces)
    .filter((cell) => pieces[cell] === side)
    .sort();
