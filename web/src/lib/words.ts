// Turns the server's facts into sentences in the current language.

import { t } from "../texts";
import { colourOf, winnerOf } from "./games";
import { listOf } from "./i18n";
import type { GameId, Note, PlayedMove, Position, Problem, Side } from "./types";

export const sideName = (game: GameId, side: Side) => t(`side.${colourOf(game, side)}`);

export function levelName(level: string): string {
  const key = `level.${level}`;
  return t.has(key) ? t(key) : t("level.numbered", { level });
}

/** One sentence on how a level plays. */
export function levelSummary(game: GameId, level: string): string {
  const key = `summary.${game}.${level}`;
  return t.has(key) ? t(key) : "";
}

/** Whose turn it is, or who won, by colour. */
export function stateText({ game, turn, result }: Pick<Position, "game" | "turn" | "result">): string {
  if (result === "ongoing") return t(`status.turn.${colourOf(game, turn)}`);
  const winner = winnerOf(result);
  return winner ? t("status.won", { side: sideName(game, winner) }) : t("status.draw");
}

/** How a finished game ended. */
export function endingText({ game, ending, moves }: Position): string {
  if (!ending) return "";
  return ending === "line" ? t(`ending.line.${game}`, { n: moves.length }) : t(`ending.${ending}`);
}

export function noteText(game: GameId, { code, side }: Note): string {
  const key = `note.${code}`;
  return t.has(key) ? t(key, { side: sideName(game, side) }) : "";
}

/** A move in words, for screen readers. */
export function moveText(game: GameId, { move, side, from, to, flings = [] }: PlayedMove): string {
  const params = { side: sideName(game, side), move, from: from ?? "", to: to ?? "" };
  if (!to) return t("said.pass", params);
  const played = from ? t("said.slide", params) : t(`said.place.${game}`, params);
  if (flings.length === 0) return played;
  const flights = listOf(flings.map((fling) => t("said.flight", { ...fling })));
  return `${played} ${t("said.flings", { flights })}`;
}

/** A refusal in the current language. One that the page has no words for is given in the server's. */
export function problemText({ code, detail, move, params }: Problem): string {
  const key = `error.${code}`;
  const translated = t.has(key) ? t(key, params) : undefined;
  if (!translated || /\{\w+\}/.test(translated)) return t("error.other", { detail });
  return move ? t("error.inMove", { move, cause: translated }) : translated;
}
