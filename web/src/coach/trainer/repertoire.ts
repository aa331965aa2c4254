// The lines that the learner knows, as a graph of keys: what lies ahead of a move, and so which to choose.

import { type Card, cardId, type Progress } from "./progress";
import type { Choice, Course } from "./types";

export type Repertoire = ReturnType<typeof repertoireOf>;

/** The learner's own last move in a position takes the place of the model line's. */
export function repertoireOf({ lines }: Course, { cards }: Progress) {
  const following = new Map<string, string[]>();
  const join = (from: string, to: string) => following.set(from, [...(following.get(from) ?? []), to]);
  const cardAt = (key: string): Card | undefined => cards[cardId("move", key)];

  for (const [id, { from = [], to }] of Object.entries(cards)) {
    const [, key = ""] = id.split(":");
    for (const before of from) join(before, key);
    if (to) join(key, to);
  }
  for (const keys of lines) {
    for (const [index, key] of keys.entries()) {
      const next = keys[index + 1];
      if (next && !cardAt(key)?.to) join(key, next);
    }
  }

  /** The keys themselves, and all that known lines lead to from them. */
  function ahead(...keys: string[]): string[] {
    const found = new Set(keys);
    for (const key of found) for (const next of following.get(key) ?? []) found.add(next);
    return [...found];
  }

  const modelKeys = new Set(lines.flat());
  return {
    cardAt,
    isModel: (key: string) => modelKeys.has(key),
    cardsAhead: (key: string) => ahead(key).flatMap((one) => cardAt(one) ?? []),
    /** How many positions that the learner has played from a move leads to. */
    familiarity: ({ key, next = [] }: Choice) =>
      ahead(key, ...next).filter((one) => cardAt(one)?.to || cardId("finish", one) in cards).length,
  };
}

const anyOf = <T>(items: T[]) => items[Math.floor(Math.random() * items.length)];

/**
 * Picks the defender's move. First comes the line that has been due longest, where one that was missed is due at once.
 * Then a model line that is new, then any new line, and then the line that is due soonest. Mirror images tie.
 */
export function chooseDefence(known: Repertoire, choices: Choice[], now: number): Choice | undefined {
  function rank({ key }: Choice): number {
    const due = Math.min(...known.cardsAhead(key).map((card) => (card.clean ? card.due : card.last)));
    if (due <= now || known.cardAt(key)) return due;
    return now + (known.isModel(key) ? 0.25 : 0.5);
  }
  const ranks = choices.map(rank);
  const first = Math.min(...ranks);
  return anyOf(choices.filter((_, index) => ranks[index] === first));
}

/** The winning move that leads back to most of what the learner knows, if any does. Their own last move wins a tie. */
export function suggestion(known: Repertoire, from: string, choices: Choice[]): Choice | undefined {
  const habit = choices.find(({ key }) => key === known.cardAt(from)?.to);
  const counts = choices.map(known.familiarity);
  const most = Math.max(1, ...counts);
  const best = choices.filter((_, index) => counts[index] === most);
  return best.find((choice) => choice === habit) ?? best[0];
}
