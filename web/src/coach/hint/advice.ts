import type { Mark } from "../../board/Marks";
import type { Position } from "../../lib/types";
import { knownReasons } from "../explain/Reasons";
import { cellMarks, moveMarks, reasonInSight, reasonMarks } from "../marks";
import { isColumn } from "../notation";
import { t } from "../texts";
import type { Hint, Reason } from "../types";

/** The step from which a hint names the move. Before it, it only says where to look. */
export const MOVE_STEP = 2;

export function lookText({ look, value }: Hint): string {
  const text = t.find(`look.${look.code}`) ?? t("look.other");
  return value.outcome === "loss" && look.code !== "lost" ? t("look.losing", { look: text }) : text;
}

/** "Play {move}", with the placeholder still to be filled. */
export const playText = (move: string) => t(isColumn(move) ? "hint.column" : "hint.move");

/** A hint's reasons, less those that another says better: that the game is lost, or the threat that a plan waits on. */
function tellingReasons({ move: { reasons } }: Hint): Reason[] {
  const planned = ({ path }: Reason) => reasons.some((other) => other.plan && other.path.length === path.length);
  const waits = ({ code }: Reason) => code === "own_parity" || code === "lasting_threat";
  return reasons.filter((reason) => reason.code !== "longest_defence" && !(waits(reason) && planned(reason)));
}

/** Beyond so many moves, a plan would only distract from a plainer reason. */
const NEAR_PLAN = 7;

/** The reason to tell and, if that is no plan, a plan that follows soon. */
export function toldReasons(hint: Hint): Reason[] {
  const all = knownReasons([...tellingReasons(hint), ...(hint.threat ? [hint.threat] : [])]);
  const first = reasonOnBoard(hint) ?? all[0];
  if (!first) return [];
  const plan = all.find(({ code, path }) => code === "plan" && path.length <= NEAR_PLAN);
  return plan && !first.plan ? [first, plan] : [first];
}

const standingThreat = ({ threat }: Hint) => (threat?.path.length === 0 ? threat : undefined);

/** The reason that can be drawn on the board as it stands, together with the hinted move. */
export const reasonOnBoard = (hint: Hint) =>
  reasonInSight({ ...hint.move, reasons: tellingReasons(hint) }, 1) ?? standingThreat(hint);

export function hintMarks(hint: Hint, step: number, position: Position): Mark[] {
  const { look, move } = hint;
  if (step < MOVE_STEP) {
    const threat = standingThreat(hint);
    return [...(threat ? reasonMarks(threat, position) : []), ...cellMarks(look.cells, () => true, "hint")];
  }
  const reason = reasonOnBoard(hint);
  const says = t("hint.here");
  return reason ? reasonMarks(reason, position, move.move, says) : moveMarks(position, move.move, "hint", says);
}
