import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Mark } from "../board/Marks";
import { usePosition } from "../lib/positions";
import { prefersReducedMotion } from "../lib/settings";
import type { GameId } from "../lib/types";
import { reasonMarks } from "./marks";
import { extend, flingsOf } from "./notation";
import type { Reason } from "./types";

/** Moves to show on the board in place of the game. */
export interface Variation {
  /** What the status line calls it. It also tells the lines from one position apart. */
  title: string;
  from: string;
  moves: string[];
  /** It is drawn when the board reaches the end of its path. */
  reason?: Reason;
}

/** How long a move stays in view before the next, which covers its animation. */
export function pauseAfter(move = ""): number {
  if (prefersReducedMotion()) return 500;
  const flings = flingsOf(move).length;
  return 750 + (flings > 0 ? 480 * (1 + flings) : 0);
}

/** Decides what a board shows: the position `home`, or a variation until `home` changes. */
export function useVariation(game: GameId, home: string) {
  const [saved, save] = useState<{ home: string; variation: Variation; count: number; playing: boolean }>();
  const latestHome = useRef(home);
  latestHome.current = home;
  if (saved && saved.home !== home) save(undefined);
  const view = saved?.home === home ? saved : undefined;
  const { variation, count = 0 } = view ?? {};
  const moves = variation?.moves.slice(0, count) ?? [];
  const loaded = usePosition(game, variation ? extend(variation.from, moves) : home);
  const playing = !!view?.playing && count < view.variation.moves.length;

  useLayoutEffect(() => {
    if (!view || !playing || !loaded.ready) return undefined;
    const timer = setTimeout(() => save({ ...view, count: count + 1 }), pauseAfter(moves.at(-1)));
    return () => clearTimeout(timer);
  }, [view, playing, loaded.ready]);

  const reason = loaded.current && variation?.reason?.path.length === count ? variation.reason : undefined;
  const marks: Mark[] = reason ? reasonMarks(reason, loaded.position) : [];
  return {
    ...loaded,
    variation,
    /** How many of the variation's moves are on the board. */
    count,
    playing,
    marks,
    /** Shows a variation after `count` of its moves, and plays the rest if asked to. */
    show(next: Variation, count: number, playing = false) {
      save({ home: latestHome.current, variation: next, count, playing });
    },
    close: () => save(undefined),
  };
}

export type Viewer = ReturnType<typeof useVariation>;
