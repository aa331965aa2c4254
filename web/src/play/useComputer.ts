import { useLayoutEffect } from "preact/hooks";
import { request } from "../lib/api";
import { sleep } from "../lib/patience";
import { fetchPosition, posAfter } from "../lib/positions";
import { prefersReducedMotion } from "../lib/settings";
import type { Position } from "../lib/types";
import { useWork } from "../lib/useWork";

/** Long enough for the player's piece to land first. */
const pauseBeforeReply = () => (prefersReducedMotion() ? 100 : 600);

/** The tab in which a move was made asks for the reply. Another steps in after this long, in case it was closed. */
const OTHER_TAB_MS = 3000;

async function reply({ position, level, following }: Turn, signal: AbortSignal): Promise<Position> {
  if (following) await sleep(OTHER_TAB_MS, signal);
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
  /** Another tab made the move to be answered. */
  following: boolean;
}

/** Plays the computer's turn, if there is one. When the turn changes, the reply on its way is dropped. */
export function useComputer(turn: Turn | undefined, onReply: (next: Position) => void) {
  const key = turn && [turn.id, turn.level, turn.position.pos].join("|");
  const outcome = useWork(key, async (signal) => turn && reply(turn, signal));
  useLayoutEffect(() => {
    if (outcome.data) onReply(outcome.data);
  }, [outcome.data]);
  return outcome;
}
