import type { Mark } from "../../board/Marks";
import type { Position } from "../../lib/types";
import { moveMarks, reasonInSight, reasonMarks } from "../marks";
import { isColumn } from "../notation";
import { t } from "../texts";
import type { Hint } from "../types";

/** The step from which a hint names the move. Before it, it only says where to look. */
export const MOVE_STEP = 2;

export function lookText({ look }: Hint): string {
  const key = `look.${look.code}`;
  return t(t.has(key) ? key : "look.other");
}

/** "Play {move}", with the placeholder still to be filled. */
export const playText = (move: string) => t(isColumn(move) ? "hint.column" : "hint.move");

export function hintMarks({ look, move }: Hint, step: number, position: Position): Mark[] {
  if (step < MOVE_STEP) {
    return look.cells.map((at) => ({ kind: "ring", at, tone: "hint", says: t("marked", { cell: at }) }));
  }
  const reason = reasonInSight(move, 1);
  const says = t("hint.here");
  return reason ? reasonMarks(reason, position, move.move, says) : moveMarks(position, move.move, "hint", says);
}
