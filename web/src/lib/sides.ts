import type { Result, Side } from "./types";

export const isSide = (value: unknown): value is Side => value === 1 || value === 2;

export const otherSide = (side: Side): Side => (side === 1 ? 2 : 1);

export function winnerOf(result: Result): Side | undefined {
  if (result === "first") return 1;
  return result === "second" ? 2 : undefined;
}
