// Puts a plan into plain sentences.

import { sideName } from "../../board/words";
import { listOf } from "../../lib/i18n";
import { otherSide } from "../../lib/sides";
import type { GameId, Side } from "../../lib/types";
import { decidingCells } from "./marks";
import { t } from "./texts";
import type { Plan, Rule, Stop } from "./types";

export const namesOf = (game: GameId, { side }: Plan) => ({
  side: sideName(game, side),
  other: sideName(game, otherSide(side)),
});

/** "Red has a winning plan". */
export const planTitle = (game: GameId, plan: Plan) => t(`title.${plan.outcome}`, namesOf(game, plan));

export const whyText = (game: GameId, plan: Plan) =>
  t(`why.${plan.kind}`, { ...namesOf(game, plan), cells: listOf(decidingCells(plan)) });

/** All that the holder has to do. `you` is the side that the reader plays, if any. */
export function ruleText(game: GameId, plan: Plan, you?: Side): string {
  if (plan.kind === "no_lines") return "";
  const rule = t(plan.cells.length > 0 ? "rule.wait" : "rule.top");
  const exceptions = (["pair", "high_pair"] satisfies Rule["type"][]).flatMap((type) => {
    const pairs = plan.rules.filter((one) => one.type === type).map(({ cells }) => listOf(cells));
    return pairs.length > 0 ? [t(`rule.${type}`, { pairs: pairs.join("; ") })] : [];
  });
  return [t(you === plan.side ? "rule.yours" : "rule.theirs", { ...namesOf(game, plan), rule }), ...exceptions].join(
    " ",
  );
}

/** A line by its ends: "a2–d2". */
export const lineName = ({ line }: Stop) => `${line[0]}–${line.at(-1)}`;

export function stopText(game: GameId, plan: Plan, { by, cells }: Stop): string {
  const [lower = "", upper = ""] = cells;
  return t(`stop.${by}`, { ...namesOf(game, plan), cells: listOf(cells), lower, upper });
}
