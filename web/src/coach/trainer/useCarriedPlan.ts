import { useRef } from "preact/hooks";
import { useAnswer } from "../../lib/answers";
import type { GameId } from "../../lib/types";
import type { Plan, PlanMove } from "../plan/types";
import type { Run } from "./run";

/** The plan that is being carried out, if one is. */
export function useCarriedPlan(game: GameId, { pos, method }: Run) {
  const start = method?.kind === "plan" && method.start;
  const query = { start: start || "", pos };
  const { data, problem } = useAnswer<PlanMove>(!!start && `${game}/plan/move`, query, { insist: true });
  // It stays in sight while the next answer is on its way.
  const shown = useRef<Plan | undefined>(undefined);
  if (data || !start) shown.current = data?.plan;
  return { shown: shown.current, next: data, loading: !!start && !data && !problem };
}
