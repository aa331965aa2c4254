// One try at a stage's exercise. It is kept with the history entry, so a reload loses nothing and counts nothing twice.

import { isRecord } from "../../lib/storage";
import type { Method } from "./types";

export interface Run {
  /** The game, without a move that is being judged or has slipped. */
  pos: string;
  /** The learner's move that slipped. */
  slip?: string;
  /** The key of the board that the defender last moved on. */
  from?: string;
  /** The method that holds, and the position in which it began to. */
  method?: { kind: Method; start: string };
  /** The learner's last move wins, but not by the method that held. */
  strayed?: boolean;
  /** The learner's last move wins, but `move`, in `pos`, would have led back to known lines. */
  detour?: { pos: string; move: string; from?: string };
  /** There was a slip or a hint in this position. */
  stumbled?: boolean;
  /** The try has been counted. */
  result?: "clean" | "helped";
  /** The exercise's goal has been met. */
  done?: boolean;
}

export const runIn = (state: unknown): Run | undefined =>
  isRecord(state) && isRecord(state.run) && typeof state.run.pos === "string"
    ? (state.run as unknown as Run)
    : undefined;
