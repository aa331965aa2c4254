import { useLayoutEffect, useMemo } from "preact/hooks";
import { useAnswer } from "../../lib/answers";
import { refutationOf, withoutAnswer } from "../task/useTask";
import type { Attempt } from "../types";
import type { Running } from "./useRun";

/** Finds out why the learner's move let the win slip, and plays the refutation on the board. */
export function useSlip({ game, run: { pos, slip }, viewer }: Running) {
  const answer = useAnswer<Attempt>(!!slip && `${game}/task/attempt`, { start: pos, goal: "keep", move: slip });
  const attempt = answer.data;
  const judgement = useMemo(() => attempt && withoutAnswer(attempt.move), [attempt]);
  const wanted = viewer.ready && !viewer.variation;
  useLayoutEffect(() => {
    if (attempt && judgement && wanted) viewer.show(refutationOf(pos, attempt, judgement), 1, true);
  }, [judgement, wanted]);
  return { judgement, trouble: answer };
}
