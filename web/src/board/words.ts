// Turns the server's facts into sentences in the current language.

import { listOf } from "../lib/i18n";
import { winnerOf } from "../lib/sides";
import type { GameId, Note, PlayedMove, Position, Problem, Side, Size } from "../lib/types";
import { t } from "../texts";
import { colourOf, GAME_IDS, gameOf, isGameId } from "./games";

export const gameName = (game: GameId) => gameOf(game).t("name");

export const sizeName = ({ columns, rows }: Size) => `${columns}×${rows}`;

/** Puts cells in order, with row 10 after row 9. */
export const sortCells = (cells: string[]) => cells.toSorted(new Intl.Collator("en", { numeric: true }).compare);

export const sideName = (game: GameId, side: Side) => t(`side.${colourOf(game, side)}`);

/** A level's place on the ladder, or 0 if it is no rung. */
export const rungNumber = (level: string) => Number(/^rung-(\d+)$/.exec(level)?.[1] ?? 0);

export function levelName(level: string): string {
  const n = rungNumber(level);
  return n > 0 ? t("level.rung", { n }) : (t.find(`level.${level}`) ?? t("level.numbered", { level }));
}

/** One sentence on how a level plays. */
export const levelSummary = (game: GameId, level: string) => gameOf(game).t.find(`summary.${level}`) ?? "";

/** Whose turn it is, or who won, by colour. */
export function stateText({ game, turn, result }: Pick<Position, "game" | "turn" | "result">): string {
  if (result === "ongoing") return t(`status.turn.${colourOf(game, turn)}`);
  const winner = winnerOf(result);
  return winner ? t("status.won", { side: sideName(game, winner) }) : t("status.draw");
}

/** How a finished game ended. */
export function endingText({ game, ending, moves }: Position): string {
  if (!ending) return "";
  const key = `ending.${ending}`;
  return gameOf(game).t.find(key, { n: moves.length }) ?? t.find(key) ?? "";
}

export const noteText = (game: GameId, { code, side }: Note) =>
  gameOf(game).t.find(`note.${code}`, { side: sideName(game, side) }) ?? "";

/** What a move's flings did, for someone who has only seen pieces fly. */
export function flingText(game: GameId, { side, flings = [] }: PlayedMove): string {
  const key = flings.length > 1 ? "flung.many" : "flung.one";
  return (flings.length > 0 && gameOf(game).t.find(key, { side: sideName(game, side), n: flings.length })) || "";
}

/** A move in words, for screen readers. */
export function moveText(game: GameId, { move, side, from, to, flings = [] }: PlayedMove): string {
  const params = { side: sideName(game, side), move, from: from ?? "", to: to ?? "" };
  if (!to) return t("said.pass", params);
  const played = from ? t("said.slide", params) : gameOf(game).t("said.place", params);
  if (flings.length === 0) return played;
  const flights = listOf(flings.map((fling) => t("said.flight", { ...fling })));
  return `${played} ${t("said.flings", { flights })}`;
}

/** A refusal in the current language. One that the page has no words for is given in the server's. */
export function problemText({ code, detail, move, params, subject }: Problem): string {
  const sources = [t, ...(isGameId(subject) ? [subject] : GAME_IDS).map((game) => gameOf(game).t)];
  const translated = sources.map((texts) => texts.find(`error.${code}`, params)).find(Boolean);
  if (!translated || /\{\w+\}/.test(translated)) return t("error.other", { detail });
  return move ? t("error.inMove", { move, cause: translated }) : translated;
}
