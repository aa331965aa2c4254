// Puts a room's state into words.

import { endingText, problemText, sideName, stateText } from "../board/words";
import { otherSide, winnerOf } from "../lib/sides";
import type { Problem, Side } from "../lib/types";
import { t as common } from "../texts";
import { playerOf, type Room } from "./rooms";
import { t } from "./texts";

/** A player's name, or else the side's colour. */
export const nameOf = (room: Room, side: Side) => playerOf(room, side).name || sideName(room.game, side);

/** How much of a name a sentence has room for, in Latin letters. East Asian ones and emoji are twice as wide. */
const NAME_WIDTH = 16;

/** A name that leaves room for the rest of its sentence on a phone. */
function shortName(room: Room, side: Side): string {
  const letters = playerOf(room, side).name.match(/\P{M}\p{M}*/gu) ?? [];
  let width = 0;
  const fitting = letters.filter((letter) => {
    width += letter >= "\u2e80" ? 2 : 1;
    return width <= NAME_WIDTH;
  });
  return fitting.length < letters.length ? `${fitting.slice(0, -1).join("").trimEnd()}…` : fitting.join("");
}

/** How a sentence speaks of a player: by name, as "your friend", or by the order of play. */
export function subjectOf(room: Room, side: Side): string {
  return shortName(room, side) || t(room.you ? "friend" : `player.${side}`);
}

/** Whose turn it is, or how the game ended, as the viewer would put it. */
export function headlineOf(room: Room, turn = room.position.turn): string {
  if (room.status === "waiting") return t("waiting");
  const winner = winnerOf(room.result);
  const side = room.status === "over" ? winner : turn;
  if (side === room.you) return common(winner ? "status.youWon" : "status.yourTurn");
  const name = side && shortName(room, side);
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
