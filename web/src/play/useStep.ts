import { useState } from "preact/hooks";
import { fetchPosition, knownPosition } from "../lib/positions";
import type { GameId } from "../lib/types";
import { useWork } from "../lib/useWork";

/** Holds an undo or a redo back until its position can be drawn. It is dropped when `from`, the present one, changes. */
export function useStep(game: GameId, from: string) {
  const [asked, setAsked] = useState<{ from: string; to: string; arrive(): void }>();
  if (asked && asked.from !== from) setAsked(undefined);
  const pending = asked?.from === from ? asked : undefined;
  useWork(pending?.to, async (signal) => {
    if (!pending) return;
    // If the server refuses the position, the screen will say why.
    await fetchPosition(game, pending.to, signal).catch(() => signal.throwIfAborted());
    setAsked(undefined);
    pending.arrive();
  });
  return {
    stepping: !!pending,
    step: (to: string, arrive: () => void) => (knownPosition(game, to) ? arrive() : setAsked({ from, to, arrive })),
  };
}
