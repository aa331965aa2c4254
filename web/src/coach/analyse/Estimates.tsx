import type { Mark } from "../../board/Marks";
import { useAnswer } from "../../lib/answers";
import type { Position } from "../../lib/types";
import { Precision } from "../estimate/Precision";
import { t } from "../estimate/texts";
import type { EstimatedAnalysis } from "../estimate/types";
import { advantageFigure, ROUGHLY } from "../estimate/words";
import { valueLabel } from "./choices";

/** A label on each column: its value where that is proved, and otherwise a guess, which is never filled or coloured as an outcome. */
export function estimateMarks({ moves }: EstimatedAnalysis): Mark[] {
  return moves.map(({ move: at, advantage, proved }, rank): Mark => {
    if (proved) return valueLabel(at, proved, false);
    const figure = advantageFigure(advantage);
    const says = t(rank === 0 ? "label.first" : "label", { figure });
    return { kind: "label", at, text: figure, sub: ROUGHLY, tone: rank === 0 ? "hint" : "even", says };
  });
}

/** Says that the labels are guesses. In a game that goes on from here, it finds the move from which they are not. */
export function EstimateNote({ played, count }: { played: Position; count: number }) {
  const { game, pos, moves } = played;
  const query = { pos, from: count + 1, compact: "true" };
  const exactFrom = useAnswer<{ exact_from?: number }>(count < moves.length && `${game}/review`, query).data
    ?.exact_from;
  return (
    <div class="card" role="note">
      <Precision>
        {t("analysis")} {exactFrom && exactFrom <= moves.length ? t("exact.from", { n: exactFrom }) : t("exact.later")}
      </Precision>
    </div>
  );
}
