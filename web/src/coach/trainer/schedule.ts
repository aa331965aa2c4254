// Spaced repetition, by FSRS. A try is clean or it isn't, so only two of its four grades are used.

import { createEmptyCard, fsrs, Rating } from "ts-fsrs";
import type { GameId } from "../../lib/types";
import { type Card, changeCard } from "./progress";

/** What was missed comes back within the sitting, and one clean try then sends it days ahead. */
const SECOND_CHANCE = ["5m"] as const;
const scheduler = fsrs({ learning_steps: SECOND_CHANCE, relearning_steps: SECOND_CHANCE, maximum_interval: 365 });

function graded(old: Card | undefined, clean: boolean, now: number): Card {
  // The clock may have been set back.
  const before = { ...createEmptyCard(now), ...old, last_review: old && Math.min(old.last, now) };
  const { card } = scheduler.next(before, now, clean ? Rating.Good : Rating.Again);
  const { due, stability, difficulty, state, reps, lapses } = card;
  return { ...old, clean, last: now, due: due.getTime(), stability, difficulty, state, reps, lapses };
}

/** Records a try, unless `clean` is undefined because it has been counted. `also` makes other changes to the card. */
export function grade(game: GameId, id: string, clean: boolean | undefined, also = (card: Card) => card) {
  const now = Date.now();
  changeCard(game, id, (old) => also(old && clean === undefined ? old : graded(old, !!clean, now)));
}
