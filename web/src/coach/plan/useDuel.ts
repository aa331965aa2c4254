import { useLayoutEffect } from "preact/hooks";
import { useMoveTaker } from "../../board/useMoveTaker";
import { useAnswer } from "../../lib/answers";
import { posAfter, posAt } from "../../lib/positions";
import { playSound } from "../../lib/sound";
import type { Position } from "../../lib/types";
import { pauseAfter, useVariation } from "../useVariation";
import type { Plan, PlanMove } from "./types";

/**
 * A game from `start` that has come to `pos`, in which the reader faces a plan. The replies come from its rules alone.
 * `go` is given each new `pos`.
 */
export function useDuel(start: Position, plan: Plan, pos: string, go: (pos: string) => void) {
  const { game } = start;
  const viewer = useVariation(game, pos);
  const { position, ready } = viewer;
  const played = viewer.current ? Math.max(position.moves.length - start.moves.length, 0) : 0;
  const replying = position.turn === plan.side;
  const standing = (at: string | false) =>
    useAnswer<PlanMove>(at && `${game}/plan/move`, { start: start.pos, pos: at || "" });
  const now = standing(pos);
  const before = standing(played > 0 && !replying && posAt(position, position.moves.length - 1));

  const reply = ready ? now.data?.move : undefined;
  useLayoutEffect(() => {
    if (!reply) return undefined;
    const timer = setTimeout(() => go(posAfter(position, reply)), pauseAfter());
    return () => clearTimeout(timer);
  }, [pos, reply]);

  const over = ready && position.result !== "ongoing";
  useLayoutEffect(() => {
    if (over) playSound("end", 0.3);
  }, [over]);

  const taker = useMoveTaker(position, ready && !replying ? (next) => go(next.pos) : undefined);
  return {
    viewer,
    taker,
    now,
    over,
    played,
    replying,
    /** The rule that asked for the plan's last move. */
    why: before.data?.why,
    /** Goes back to the reader's last turn. */
    undo: () => go(posAt(position, position.moves.length - (replying ? 1 : 2))),
  };
}
