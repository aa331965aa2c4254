import type { GameId, Result, Side } from "./types";

export type Colour = "blue" | "red";

interface Look {
  /** The first and the second player's colours. */
  colours: [Colour, Colour];
  /** The level that a newcomer meets. */
  firstLevel: string;
}

export const GAMES: Record<GameId, Look> = {
  connect4: { colours: ["blue", "red"], firstLevel: "easy" },
  simpei: { colours: ["red", "blue"], firstLevel: "1" },
};

export const GAME_IDS = Object.keys(GAMES) as GameId[];

export const isGameId = (value: unknown): value is GameId => GAME_IDS.includes(value as GameId);

export const isSide = (value: unknown): value is Side => value === 1 || value === 2;

export const otherSide = (side: Side): Side => (side === 1 ? 2 : 1);

export const colourOf = (game: GameId, side: Side): Colour => GAMES[game].colours[side === 1 ? 0 : 1];

export function winnerOf(result: Result): Side | undefined {
  if (result === "first") return 1;
  return result === "second" ? 2 : undefined;
}
