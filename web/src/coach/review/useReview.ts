import { ask } from "../../lib/answers";
import type { Position, Side } from "../../lib/types";
import { useWork } from "../../lib/useWork";
import { type Assessment, isOpinion, type Opinion } from "../estimate/types";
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
  exact_from?: number;
  estimate?: { moves: Opinion[]; summary?: Summary };
}

export interface Progress extends Overview {
  /** By the move's number. */
  judgements: ReadonlyMap<number, Assessment>;
  /** The moves before this one are only estimated, and so is the summary. It is absent where all are exact. */
  exactFrom?: number;
}

const SMALLEST_RANGE = 4;
const MOST_RANGES = 12;

const byNumber = ({ moves, estimate }: Review) =>
  [...moves, ...(estimate?.moves ?? [])].map((one): [number, Assessment] => [one.number, one]);

/**
 * Judges a game a few moves at a time. It starts from the end: late moves are the quickest to solve, and they leave
 * the solver's table ready for earlier ones. Once the solver has given up on a move, it isn't asked about any before.
 */
export function useReview(played: Position | undefined) {
  const { data, problem, retry } = useWork<Progress | undefined>(played?.pos, async (signal, report) => {
    if (!played) return undefined;
    const { game, pos, moves } = played;
    let judgements = new Map<number, Assessment>();
    let exactFrom: number | undefined;
    const askFor = (range: { from?: number; to?: number }) =>
      ask<Review>(`${game}/review`, { pos, ...range, compact: "true", exact_from: exactFrom }, signal);
    const size = Math.max(SMALLEST_RANGE, Math.ceil(moves.length / MOST_RANGES));
    for (let to = moves.length; to > 0; to -= size) {
      const range = await askFor({ from: Math.max(1, to - size + 1), to });
      judgements = new Map([...judgements, ...byNumber(range)]);
      exactFrom ??= range.exact_from;
      report({ judgements, exactFrom });
    }
    const whole = await askFor({});
    if (!whole.estimate) return { judgements, summary: whole.summary, lead: whole.lead };
    // The solver may get less far this time, and the summary must be that of the verdicts beside it.
    return { judgements: new Map(byNumber(whole)), exactFrom: whole.exact_from, summary: whole.estimate.summary };
  });
  return { judgements: new Map<number, Assessment>(), ...data, problem, retry };
}

/** The judgement of a move, if it has an exact one. */
export function exactAt({ judgements }: Progress, number = 0): Judgement | undefined {
  const found = judgements.get(number);
  return found && !isOpinion(found) ? found : undefined;
}
