import { useMemo } from "preact/hooks";
import type { Position } from "../../lib/types";
import { Reasons } from "../explain/Reasons";
import { planTitle } from "../plan/words";
import type { Reason } from "../types";
import type { Viewer } from "../useVariation";

interface Props {
  position: Position;
  reason: Reason;
  viewer: Viewer;
  drawn?: Reason;
}

/** The plan that stands in a position, or that the side to move can begin. */
export function PlanCard({ position: { game, pos, turn }, reason, viewer, drawn }: Props) {
  const told = useMemo((): Reason => (reason.path.length > 0 ? { ...reason, by: "offered" } : reason), [reason]);
  const judgement = { side: turn, move: "", reasons: [told] };
  return (
    <div class="card plan-card explanation">
      <h2>{reason.plan && planTitle(game, reason.plan)}</h2>
      <Reasons game={game} from={pos} judgement={judgement} viewer={viewer} drawn={drawn} linked />
    </div>
  );
}
