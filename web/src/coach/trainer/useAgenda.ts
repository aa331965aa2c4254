import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { GameId } from "../../lib/types";
import { exercisesOf } from "./agenda";
import { useProgress } from "./progress";
import type { Course } from "./types";

const MINUTE = 60_000;

/** The exercises as they stand, which changes with the time as well. */
export function useAgenda(game: GameId, course: Course) {
  const progress = useProgress(game);
  const [minute, setMinute] = useState(0);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setMinute(minute + 1), MINUTE);
    return () => clearTimeout(timer);
  }, [minute]);
  return useMemo(() => exercisesOf(course, progress, Date.now()), [course, progress, minute]);
}
