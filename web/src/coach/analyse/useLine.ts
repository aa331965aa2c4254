import { posAfter } from "../../lib/positions";
import type { Route } from "../../lib/router";
import { isRecord } from "../../lib/storage";
import type { Position } from "../../lib/types";
import { isSameMove } from "../notation";
import { useCursor } from "../useCursor";

/** The game that a side line branched off, and how many moves they share. It is kept in the history entry. */
interface MainLine {
  pos: string;
  move: number;
}

function mainLineOf(state: unknown): MainLine | undefined {
  const { pos, move } = isRecord(state) && isRecord(state.main) ? state.main : ({} as Record<string, unknown>);
  return typeof pos === "string" && typeof move === "number" ? { pos, move } : undefined;
}

/** The game on the analysis board. A new move in the middle of it starts a side line, and the game is kept. */
export function useLine(route: Route) {
  const cursor = useCursor(route);
  const { moves } = cursor.whole.position;
  const main = mainLineOf(history.state);

  /** Goes on from `position`, which is on the board, with one more move. */
  function play(position: Position, move: string) {
    const wanted = [...position.moves, move];
    const fork = wanted.findIndex((one, index) => !isSameMove(one, moves[index] ?? ""));
    if (fork < 0) return cursor.goTo(wanted.length);
    const kept = main ?? (fork < moves.length ? { pos: cursor.pos, move: fork } : undefined);
    cursor.set({ pos: posAfter(position, move) }, kept ? { main: { ...kept, move: Math.min(kept.move, fork) } } : null);
  }

  return { ...cursor, play, backToMain: main && (() => cursor.set(main, null)) };
}
