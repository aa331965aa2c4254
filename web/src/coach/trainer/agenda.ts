// The exercises, how each stands, and which comes next.

import { href } from "../../lib/router";
import type { GameId } from "../../lib/types";
import { cardId, type Progress, type Stage } from "./progress";
import { repertoireOf } from "./repertoire";
import type { Course } from "./types";

export type Standing = "new" | "learning" | "due" | "mastered";

export interface Exercise {
  kind: Stage | "mistake";
  key: string;
  standing: Standing;
  /** When it comes back. One that is new has no such time. */
  due?: number;
}

export const trainerLink = (game: GameId, exercise?: Pick<Exercise, "kind" | "key">) =>
  href("train", { game, kind: exercise?.kind, id: exercise?.key });

/** The mistakes, oldest first, and then the course in its order. */
export function exercisesOf(course: Course, progress: Progress, now: number): Exercise[] {
  const known = repertoireOf(course, progress);

  function exercise(kind: Exercise["kind"], key: string): Exercise {
    const card = progress.cards[cardId(kind, key)];
    if (!card) return { kind, key, standing: "new" };
    // A first reply is due as soon as any line under it is.
    const due = Math.min(card.due, ...(kind === "game" ? known.cardsAhead(key) : []).map((one) => one.due));
    if (due <= now) return { kind, key, due, standing: "due" };
    return { kind, key, due, standing: card.clean ? "mastered" : "learning" };
  }

  const mistakes = Object.entries(progress.mistakes).filter(([, { removed }]) => !removed);
  return [
    ...mistakes.sort(([, a], [, b]) => a.last - b.last).map(([key]) => exercise("mistake", key)),
    ...course.finish.map(({ key }) => exercise("finish", key)),
    ...course.reach.map(({ key }) => exercise("reach", key)),
    ...course.replies.map(({ key }) => exercise("game", key)),
  ];
}

export const URGENCY: Standing[] = ["due", "new", "learning", "mastered"];

/** The one that is most overdue, or else the first new one, or else the one that comes back soonest. */
export function mostUrgent(exercises: Exercise[]): Exercise | undefined {
  const urgency = ({ standing }: Exercise) => URGENCY.indexOf(standing);
  return [...exercises].sort((a, b) => urgency(a) - urgency(b) || (a.due ?? 0) - (b.due ?? 0))[0];
}

/** What is waiting to be done: a new exercise of the course is only on offer, but a new mistake is owed. */
export const isOwed = ({ kind, standing }: Exercise) =>
  standing === "due" || (kind === "mistake" && standing === "new");

/** The next of the same kind while any is due or new, and then of any kind. Skipping goes round, not to and fro. */
export function following(exercises: Exercise[], { kind, key }: Pick<Exercise, "kind" | "key">) {
  const place = exercises.findIndex((one) => one.kind === kind && one.key === key);
  const others = [...exercises.slice(place + 1), ...exercises.slice(0, Math.max(place, 0))];
  const open = others.filter(({ standing }) => standing === "due" || standing === "new");
  const alike = open.filter((one) => one.kind === kind);
  return alike.find(isOwed) ?? alike[0] ?? mostUrgent(exercises.filter((one) => open.includes(one)));
}
