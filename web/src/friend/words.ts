// Puts a room's state into words.

import { endingText, problemText, sideName, stateText } from "../board/words";
import { language } from "../lib/i18n";
import { otherSide, winnerOf } from "../lib/sides";
import type { Problem, Side } from "../lib/types";
import { t as common } from "../texts";
import { playerOf, type Room } from "./rooms";
import { t } from "./texts";

/** A player's name, or else the side's colour. */
export const nameOf = (room: Room, side: Side) => playerOf(room, side).name || sideName(room.game, side);

/** How a sentence speaks of a player: by name, as "your friend", or by the order of play. */
export function subjectOf(room: Room, side: Side): string {
  return playerOf(room, side).name || t(room.you ? "friend" : `player.${side}`);
}

/** Whose turn it is, or how the game ended, as the viewer would put it. */
export function headlineOf(room: Room, turn = room.position.turn): string {
  if (room.status === "waiting") return t("waiting");
  const winner = winnerOf(room.result);
  const side = room.status === "over" ? winner : turn;
  if (side === room.you) return common(winner ? "status.youWon" : "status.yourTurn");
  const name = side && playerOf(room, side).name;
  return name ? t(winner ? "won" : "turn", { name }) : stateText({ game: room.game, turn, result: room.result });
}

export function roomEndingText(room: Room): string {
  const winner = winnerOf(room.result);
  if (room.ending === "agreement") return t("ending.agreement");
  if (!winner || (room.ending !== "resignation" && room.ending !== "claim")) return endingText(room.position);
  const loser = otherSide(winner);
  return loser === room.you
    ? t(`ending.${room.ending}.you`)
    : t(`ending.${room.ending}`, { name: subjectOf(room, loser) });
}

export function roomProblemText(problem: Problem): string {
  const key = `error.${problem.code}`;
  return t.has(key) ? t(key, problem.params) : problemText(problem);
}

/** A time from now, such as "in 9 minutes" or "2 days ago". */
export function relativeTime(milliseconds: number): string {
  const units = [
    ["day", 86_400_000],
    ["hour", 3_600_000],
    ["minute", 60_000],
  ] as const;
  const [unit, length] = units.find(([, size]) => Math.abs(milliseconds) >= size) ?? ["second", 1000];
  return new Intl.RelativeTimeFormat(language(), { numeric: "auto" }).format(Math.round(milliseconds / length), unit);
}
