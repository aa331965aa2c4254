// Works out the value of each spot that can be picked next, at any stage of a move.

import type { Draft } from "../../board/draft";
import type { Mark } from "../../board/Marks";
import type { Position } from "../../lib/types";
import { isColumn, landingsOf, stemOf } from "../notation";
import type { Analysis, MoveValue, Value } from "../types";
import { isSameValue, movesToWin, OUTCOME_TONES, valueText } from "../values";
import { t } from "./texts";

/** The spots that `move` would have the player pick next, if it begins as the draft does. */
function nextSpots({ options }: Position, draft: Draft, move: string): string[] {
  const stem = stemOf(move);
  if (draft.option) {
    const landings = landingsOf(move);
    const landed = draft.flings.map(({ to }) => to);
    const fits = stem === draft.option.move && landed.every((spot) => landings.includes(spot));
    return fits ? landings.filter((spot) => !landed.includes(spot)) : [];
  }
  if (isColumn(move)) return [move];
  const { from, to } = options.find((option) => option.move === stem) ?? {};
  return to && (!draft.from || draft.from === from) ? [to] : [];
}

/** The best move through each spot that can be picked next, best first. */
export function bestBySpot(position: Position, draft: Draft, { moves }: Analysis): Map<string, MoveValue> {
  const best = new Map<string, MoveValue>();
  for (const candidate of moves) {
    for (const spot of nextSpots(position, draft, candidate.move)) {
      if (!best.has(spot)) best.set(spot, candidate);
    }
  }
  return best;
}

export function valueLabel(at: string, value: Value, strong: boolean): Mark {
  const sub = value.plies ? t("label.in", { n: movesToWin(value) }) : undefined;
  const says = strong ? t("label.best", { value: valueText(value) }) : valueText(value);
  return {
    kind: "label",
    at,
    text: t(`label.${value.outcome}`),
    sub,
    tone: OUTCOME_TONES[value.outcome],
    strong,
    says,
  };
}

/** A label on each of those spots. The best are filled, and an arrow shows which piece slides there. */
export function valueMarks(position: Position, draft: Draft, analysis: Analysis): Mark[] {
  const choices = [...bestBySpot(position, draft, analysis)];
  const top = choices[0]?.[1].value;
  const allEqual = choices.every(([, { value }]) => top && isSameValue(value, top));
  return choices.flatMap(([at, { move, value }]): Mark[] => {
    const tone = OUTCOME_TONES[value.outcome];
    const strong = !!top && isSameValue(value, top) && (!allEqual || value.outcome === "win");
    const label = valueLabel(at, value, strong);
    const from = position.options.find((option) => option.move === stemOf(move))?.from;
    return strong && from && !draft.option ? [{ kind: "arrow", from, to: at, tone }, label] : [label];
  });
}

/** The moves to list: during a fling those that finish it, and otherwise the best form of each. */
export function listedMoves(position: Position, draft: Draft, analysis: Analysis): MoveValue[] {
  if (draft.option) return [...new Set(bestBySpot(position, draft, analysis).values())];
  const stems = analysis.moves.map(({ move }) => stemOf(move));
  return analysis.moves.filter(({ move }, index) => stems.indexOf(stemOf(move)) === index);
}
