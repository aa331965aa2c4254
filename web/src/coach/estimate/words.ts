// Puts estimates into words and signs that can't be taken for exact values.

import { sideName } from "../../board/words";
import { language } from "../../lib/i18n";
import { otherSide } from "../../lib/sides";
import type { GameId, Side } from "../../lib/types";
import { t as coach } from "../texts";
import { outlookText, VERDICT_SIGNS, VERDICT_TONES } from "../values";
import { t } from "./texts";
import { type Assessment, type Guess, isOpinion } from "./types";

/** It stands by every figure and sign that is a guess. */
export const ROUGHLY = "≈";

/** From these advantages on, a side is a little ahead, and well ahead. The terminal has the same. */
const [AHEAD, WELL_AHEAD] = [0.2, 0.5];

export const advantageFigure = (advantage: number) =>
  new Intl.NumberFormat(language(), { minimumFractionDigits: 1, maximumFractionDigits: 1, signDisplay: "exceptZero" })
    .format(advantage)
    .replace("-", "−");

/** How a position looks, where `guess` is its worth to `side`. */
export function guessText(game: GameId, side: Side, { advantage, proved }: Guess): string {
  if (proved) return outlookText(game, side, proved);
  const lead = Math.abs(advantage);
  if (lead < AHEAD) return t("even");
  return t(lead < WELL_AHEAD ? "ahead" : "wellAhead", { side: sideName(game, advantage > 0 ? side : otherSide(side)) });
}

/** How a verdict is shown, whether it is exact or only likely. */
export function verdictOf(assessment: Assessment) {
  const likely = isOpinion(assessment);
  const verdict = likely ? assessment.likely : assessment.verdict;
  return {
    verdict,
    name: likely ? t(`likely.${verdict}`) : coach(`verdict.${verdict}`),
    sign: (likely ? ROUGHLY : "") + VERDICT_SIGNS[verdict],
    tone: VERDICT_TONES[verdict],
    signClass: likely ? "sign likely" : "sign",
    likely,
  };
}
