import { useLayoutEffect, useMemo } from "preact/hooks";
import { useAnswer } from "../../lib/answers";
import { refutationOf, withoutAnswer } from "../task/useTask";
import type { Attempt, Judgement } from "../types";
import type { Running } from "./useRun";

/** The answer is kept back, unless the win that was missed is all there is to say. */
function explained(judgement: Judgement): Judgement {
  const discreet = withoutAnswer(judgement);
  return discreet.reasons.length > 0 ? discreet : judgement;
}

/** Finds out why the learner's move let the win slip, and plays the refutation on the board. */
export function useSlip({ game, run: { pos, slip }, viewer }: Running) {
  const answer = useAnswer<Attempt>(!!slip && `${game}/task/attempt`, { start: pos, goal: "keep", move: slip });
  const attempt = answer.data;
  const judgement = useMemo(() => attempt && explained(attempt.move), [attempt]);
  const wanted = viewer.ready && !viewer.variation;
  useLayoutEffect(() => {
    if (attempt && judgement && wanted) viewer.show(refutationOf(pos, attempt, judgement), 1, true);
  }, [judgement, wanted]);
  return { judgement, trouble: answer };
}
