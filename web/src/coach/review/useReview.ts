import { ask } from "../../lib/answers";
import type { Position, Side } from "../../lib/types";
import { useWork } from "../../lib/useWork";
import type { Judgement } from "../types";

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

interface Overview {
  summary?: Summary;
  /** The numbers of each side's plainest errors. */
  lead?: { side: Side; moves: number[] }[];
}

interface Review extends Overview {
  moves: Judgement[];
}

export interface Progress extends Overview {
  /** By the move's number. */
  judgements: ReadonlyMap<number, Judgement>;
}

const SMALLEST_RANGE = 4;
const MOST_RANGES = 12;

/**
 * Judges a game a few moves at a time. It starts from the end: late moves are the quickest to solve, and they leave
 * the solver's table ready for earlier ones.
 */
export function useReview(played: Position | undefined) {
  const { data, problem, retry } = useWork<Progress | undefined>(played?.pos, async (signal, report) => {
    if (!played) return undefined;
    const { game, pos, moves } = played;
    const askFor = (range: { from?: number; to?: number }) =>
      ask<Review>(`${game}/review`, { pos, ...range, compact: "true" }, signal);
    const size = Math.max(SMALLEST_RANGE, Math.ceil(moves.length / MOST_RANGES));
    const judgements = new Map<number, Judgement>();
    for (let to = moves.length; to > 0; to -= size) {
      const range = await askFor({ from: Math.max(1, to - size + 1), to });
      for (const judgement of range.moves) judgements.set(judgement.number, judgement);
      report({ judgements: new Map(judgements) });
    }
    const { summary, lead } = await askFor({});
    return { judgements, summary, lead };
  });
  return { judgements: new Map<number, Judgement>(), ...data, problem, retry };
}
