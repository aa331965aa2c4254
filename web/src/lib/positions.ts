import { useRef } from "preact/hooks";
import { recall, remember } from "./answers";
import { request, troubles } from "./api";
import { otherSide } from "./sides";
import { useStore } from "./store";
import type { GameId, PlayedMove, Position, Problem, Side } from "./types";
import { useWork } from "./useWork";

export const START = "start";

const keep = (pos: string, position: Position) => remember(`${position.game}/position`, { pos }, position);

/** Returns a position that has been seen already. It may be provisional. */
export const knownPosition = (game: GameId, pos: string) => recall<Position>(`${game}/position`, { pos });

/** Writes a game in a form that the server reads. */
export const posOf = (setup: string, moves: string[]) => [setup, ...moves].join(" ").trim() || START;

/** The game after its first `count` moves. */
export const posAt = (position: Position, count: number) => posOf(position.setup, position.moves.slice(0, count));

/** The game with more moves played. */
export const posAfter = (position: Position, ...moves: string[]) =>
  posOf(position.setup, [...position.moves, ...moves]);

/** The side that made the move with this index, counted from 0. */
export const moverOf = (position: Position, index: number): Side =>
  (position.moves.length - index) % 2 === 0 ? position.turn : otherSide(position.turn);

/** Adds a position that the server sent by some other route to those that are known. */
export function learnPosition(position: Position) {
  keep(position.pos, position);
  keep(posAfter(position), position);
}

export async function fetchPosition(game: GameId, pos: string, signal?: AbortSignal): Promise<Position> {
  const known = knownPosition(game, pos);
  if (known && !known.provisional) return known;
  const position = await request<Position>(`${game}/position`, {
    query: { pos },
    signal,
    patience: 10_000,
    insist: true,
  });
  learnPosition(position);
  return keep(pos, position);
}

/** A board with nothing on it and nothing to play, for diagrams and for the wait for a first answer. */
export function blankPosition(game: GameId): Position {
  const nothing = { moves: [], legal: [], pieces: {}, winning: [], options: [], notes: [], threats: [] };
  return { ...nothing, game, pos: START, setup: "", turn: 1, result: "ongoing", provisional: true };
}

/** Moves the pieces as `played` says, with no check. */
export function piecesAfter({ pieces, hand }: Position, played: PlayedMove): Pick<Position, "pieces" | "hand"> {
  const after = { ...pieces };
  if (played.from) delete after[played.from];
  if (played.to) after[played.to] = played.side;
  for (const { from, to } of played.flings ?? []) {
    delete after[from];
    after[to] = otherSide(played.side);
  }
  if (!hand || played.from || !played.to) return { pieces: after, hand };
  return { pieces: after, hand: played.side === 1 ? [hand[0] - 1, hand[1]] : [hand[0], hand[1] - 1] };
}

/** Returns the position after a move without waiting for the server, so that the move shows at once. */
export function anticipate(position: Position, played: PlayedMove): Position {
  const pos = posAfter(position, played.move);
  const next = knownPosition(position.game, pos) ?? {
    ...blankPosition(position.game),
    ...piecesAfter(position, played),
    pos,
    setup: position.setup,
    moves: [...position.moves, played.move],
    turn: otherSide(played.side),
    last: played,
  };
  return keep(pos, next);
}

export interface LoadedPosition {
  /** What to draw: the position asked for, or else the one before it, or an empty board if the wait is long. */
  position: Position;
  /** Whether `position` is the one asked for, though perhaps still provisional. */
  current: boolean;
  /** Whether it is the server's own answer. */
  ready: boolean;
  /** What is wrong with it. A mishap on the way is never a problem: the request is made again. */
  problem?: Problem;
}

/** Loads a position, and always has something to draw in the meantime. */
export function usePosition(game: GameId, pos: string): LoadedPosition {
  const { data, problem } = useWork(`${game} ${pos}`, (signal) => fetchPosition(game, pos, signal));
  const found = data ?? knownPosition(game, pos);
  const shown = useRef<Position | undefined>(undefined);
  const delayed = useStore(troubles).size > 0;
  const standIn = shown.current?.game === game && pos !== START && !delayed ? shown.current : undefined;
  shown.current = found ?? standIn ?? blankPosition(game);
  return { position: shown.current, current: !!found, ready: !!found && !found.provisional, problem };
}
