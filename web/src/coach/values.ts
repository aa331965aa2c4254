// Puts exact values into words and colours.

import { sideName } from "../board/words";
import { otherSide } from "../lib/sides";
import type { GameId, Side } from "../lib/types";
import { t } from "./texts";
import type { Judgement, Value, Verdict } from "./types";

export const OUTCOME_TONES = { win: "good", draw: "even", loss: "bad" } as const;

export const VERDICT_TONES = { best: "good", inaccuracy: "even", mistake: "warn", blunder: "bad" } as const;

/** The signs that chess players know, so that verdicts differ without their colours. */
export const VERDICT_SIGNS: Record<Verdict, string> = { best: "✓", inaccuracy: "?!", mistake: "?", blunder: "??" };

/** A mistake or a blunder: a move that changed the outcome. */
export const isError = ({ verdict }: Judgement) => verdict === "mistake" || verdict === "blunder";

/** People count the winner's moves, not both sides'. */
export const movesToWin = ({ plies = 0 }: Value) => Math.ceil(plies / 2);

export const isSameValue = (a: Value, b: Value) => a.outcome === b.outcome && a.plies === b.plies;

/** What a move does for its side: "wins in 5". */
export const valueText = (value: Value) => t(`value.${value.outcome}`, { n: movesToWin(value) });

export function favouredSide(side: Side, { outcome }: Value): Side | undefined {
  if (outcome === "draw") return undefined;
  return outcome === "win" ? side : otherSide(side);
}

/** How a position ends with best play, where `value` is its worth to `side`. */
export function outlookText(game: GameId, side: Side, value: Value): string {
  const winner = favouredSide(side, value);
  return winner ? t("outlook.win", { side: sideName(game, winner), n: movesToWin(value) }) : t("outlook.draw");
}
