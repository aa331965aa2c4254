import { useLayoutEffect, useState } from "preact/hooks";
import { problemOf } from "../../lib/api";
import type { Position, Problem, Side } from "../../lib/types";
import type { Judgement } from "../types";
import { ask } from "../useAnswer";

export interface Tally {
  side: Side;
  /** Absent when the side never had a choice that mattered. */
  accuracy?: number;
  inaccuracies: number;
  mistakes: number;
  blunders: number;
}

export interface Summary {
  sides: Tally[];
  deciding?: number;
  hold_out?: number;
}

interface Review {
  moves: Judgement[];
  summary?: Summary;
}

interface Progress {
  pos: string;
  /** By the move's number. */
  judgements: ReadonlyMap<number, Judgement>;
  summary?: Summary;
  problem?: Problem;
}

const SMALLEST_RANGE = 4;
const MOST_RANGES = 12;

/**
 * Judges a game a few moves at a time. It starts from the end: late moves are the quickest to solve, and they leave
 * the solver's table ready for earlier ones.
 */
export function useReview(played: Position | undefined) {
  const pos = played?.pos ?? "";
  const nothing: Progress = { pos, judgements: new Map() };
  const [progress, setProgress] = useState(nothing);
  const [tries, setTries] = useState(0);

  async function review({ game, moves }: Position, signal: AbortSignal) {
    const size = Math.max(SMALLEST_RANGE, Math.ceil(moves.length / MOST_RANGES));
    const judgements = new Map<number, Judgement>();
    for (let to = moves.length; to > 0; to -= size) {
      const range = await ask<Review>(`${game}/review`, { pos, from: Math.max(1, to - size + 1), to }, signal);
      for (const judgement of range.moves) judgements.set(judgement.number, judgement);
      setProgress({ pos, judgements: new Map(judgements) });
    }
    const { summary } = await ask<Review>(`${game}/review`, { pos }, signal);
    setProgress({ pos, judgements, summary });
  }

  useLayoutEffect(() => {
    if (!played) return undefined;
    const reviewing = new AbortController();
    setProgress(nothing);
    review(played, reviewing.signal).catch(
      (error) => reviewing.signal.aborted || setProgress((sofar) => ({ ...sofar, problem: problemOf(error) })),
    );
    return () => reviewing.abort();
  }, [pos, tries]);

  return { ...(progress.pos === pos ? progress : nothing), retry: () => setTries(tries + 1) };
}
