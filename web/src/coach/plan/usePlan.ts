import { useAnswer } from "../../lib/answers";
import type { GameId } from "../../lib/types";
import type { Reason } from "../types";

/** The plan of the side that has just moved, if it has one. `known` is whether the answer has come. */
export function usePlan(game: GameId, pos: string | false) {
  const { data } = useAnswer<{ plans: Reason[] }>(pos && `${game}/plan`, { pos: pos || "" }, { insist: true });
  return { plan: data?.plans.find(({ path }) => path.length === 0)?.plan, known: !!data };
}
