import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { problemOf, request, sleep } from "../lib/api";
import { fetchPosition, posAfter } from "../lib/positions";
import { prefersReducedMotion } from "../lib/settings";
import type { Position, Problem } from "../lib/types";

/** Long enough for the player's piece to land first. */
const pauseBeforeReply = () => (prefersReducedMotion() ? 100 : 600);

async function reply(position: Position, level: string, signal: AbortSignal): Promise<Position> {
  const { game, pos } = position;
  const asked = request<{ move: string }>(`${game}/move`, { query: { pos, level }, signal });
  const answered = asked.then(({ move }) => fetchPosition(game, posAfter(position, move), signal));
  const [next] = await Promise.all([answered, sleep(pauseBeforeReply(), signal)]);
  return next;
}

interface Turn {
  /** Names the game that the turn is in. */
  id: string;
  level: string;
  position: Position;
}

/** Plays the computer's turn, if there is one. When the turn changes, the reply on its way is dropped. */
export function useComputer(turn: Turn | undefined, onReply: (next: Position) => void) {
  const [attempt, setAttempt] = useState(0);
  const [failure, setFailure] = useState<{ key: string; problem: Problem }>();
  const key = turn ? [turn.id, turn.level, turn.position.pos, attempt].join("|") : "";
  const deliver = useRef(onReply);
  deliver.current = onReply;

  useLayoutEffect(() => {
    if (!turn) return undefined;
    const thinking = new AbortController();
    reply(turn.position, turn.level, thinking.signal).then(
      (next) => thinking.signal.aborted || deliver.current(next),
      (error) => thinking.signal.aborted || setFailure({ key, problem: problemOf(error) }),
    );
    return () => {
      thinking.abort();
      setFailure(undefined);
    };
  }, [key]);

  return { problem: failure?.key === key ? failure.problem : undefined, retry: () => setAttempt(attempt + 1) };
}
