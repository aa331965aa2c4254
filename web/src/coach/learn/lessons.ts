import { GAME_IDS, gameOf } from "../../board/games";
import type { Mark } from "../../board/Marks";
import { byKey, unionBy } from "../../lib/merge";
import type { Route } from "../../lib/router";
import { createSlot, isRecord, keepStorage } from "../../lib/storage";
import type { GameId, Position } from "../../lib/types";
import { cellMarks, lineMarks, rowDots } from "../marks";
import { planMarks, stopMarks } from "../plan/marks";
import type { Plan } from "../plan/types";
import type { Task } from "../types";
import { t } from "./texts";

export interface Step {
  id: string;
  pos: string;
  /** Moves to show from `pos`. The marks are on the board after them. */
  play: string[];
  cells: string[];
  lines: string[][];
  labels?: Record<string, string>;
  rows?: boolean;
  task?: Task;
  /** Draw the plan that stands in `pos`, or that the task's answer sets up. With `stop`, only what stops that line. */
  plan?: string;
  stop?: string[];
}

export interface Lesson {
  id: string;
  steps: Step[];
}

/** The lesson and the step that a link names. A step that is missing or unknown means the first. */
export function findStep(lessons: Lesson[], params: Route["params"]) {
  const lesson = lessons.find(({ id }) => id === params.lesson);
  return { lesson, step: lesson?.steps.find(({ id }) => id === params.step) ?? lesson?.steps[0] };
}

function repair(data: unknown) {
  const games = GAME_IDS.map((game) => {
    const ids = isRecord(data) ? data[game] : undefined;
    return [game, Array.isArray(ids) ? ids.filter((id) => typeof id === "string") : []];
  });
  return Object.fromEntries(games) as Record<GameId, string[]>;
}

/** The ids of the lessons whose last task has been solved in this browser. */
export const finished = createSlot("lessons", 1, repair, byKey(unionBy((id) => id)));

export function recordFinished(game: GameId, id: string) {
  keepStorage();
  finished.update((all) => ({ ...all, [game]: [...new Set([...(all[game] ?? []), id])] }));
}

/** A lesson's text, by the ids of its game, lesson and step. */
export const lessonText = (...ids: string[]) => t.find(ids.join(".")) ?? "";

export const rowMarks = ({ rows }: Step, position: Position) => (rows ? rowDots(position) : []);

export function lessonPlanMarks({ stop }: Step, plan: Plan | undefined, position: Position): Mark[] {
  if (!plan || position.result !== "ongoing") return [];
  const stopped = plan.stops.find(({ line }) => line.join() === stop?.join());
  return stopped ? stopMarks(plan, stopped) : planMarks(plan, position);
}

export function stepMarks(step: Step, position: Position): Mark[] {
  const { game, pieces } = position;
  const { cells, lines, labels = {} } = step;
  // Where a spot has its name on it already, a ring is enough.
  const ringed = (cell: string) => gameOf(game).lettered || cell in pieces;
  const largest = Math.max(...Object.values(labels).map(Number));
  return [
    ...rowMarks(step, position),
    ...lineMarks(lines, "hint"),
    ...cellMarks(
      cells.filter((cell) => !(cell in labels)),
      ringed,
      "hint",
    ),
    ...Object.entries(labels).map(
      ([at, text]): Mark => ({
        kind: "label",
        at,
        text,
        tone: "hint",
        strong: Number(text) > 0.75 * largest,
        says: `${at}: ${text}`,
      }),
    ),
  ];
}
