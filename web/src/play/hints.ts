import { useState } from "preact/hooks";
import type { Mark } from "../board/Marks";
import type { Position } from "../lib/types";

/** What the play screen gives the hint panel. The panel is mounted afresh for each position. */
export interface HintProps {
  position: Position;
  /** How many times Hint has been pressed in this position, from 1. */
  step: number;
  /** Does what pressing Hint again does. */
  onMore(): void;
  /** Says that the hint has come. Only then has the player had help. */
  onShown(): void;
  /** Puts marks on the board, in place of the panel's earlier ones. */
  onMarks(marks: Mark[]): void;
}

/** Keeps the hint that was asked for in one turn, and forgets it when the turn changes. */
export function useHint(turn: string) {
  const none = { turn, step: 0, marks: [] as Mark[] };
  const [saved, save] = useState(none);
  if (saved.turn !== turn) save(none);
  const { step, marks } = saved.turn === turn ? saved : none;
  return {
    step,
    marks,
    more: () => save({ turn, marks, step: step + 1 }),
    show: (shown: Mark[]) => save((hint) => (hint.turn === turn ? { ...hint, marks: shown } : hint)),
  };
}
