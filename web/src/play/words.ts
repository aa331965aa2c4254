import { levelName, stateText } from "../board/words";
import { winnerOf } from "../lib/sides";
import type { Position } from "../lib/types";
import { t } from "../texts";
import { type Session, TWO_PLAYERS } from "./sessions";

/** Whose turn it is, or who won, as the player sees it. */
export function headline({ level, side }: Pick<Session, "level" | "side">, position: Position): string {
  if (level === TWO_PLAYERS || position.result === "draw") return stateText(position);
  if (position.result === "ongoing") return t(position.turn === side ? "status.yourTurn" : "status.thinking");
  return t(winnerOf(position.result) === side ? "status.youWon" : "status.computerWon");
}

export const opponentName = ({ level }: Session) => (level === TWO_PLAYERS ? t("play.two") : levelName(level));
