// Opens what was pasted: a game as text, or any of our links that leads to a position.

import { isGameId } from "../../board/games";
import { ask } from "../../lib/answers";
import { ApiError, problemOf } from "../../lib/api";
import { fetchPosition, START } from "../../lib/positions";
import { navigate, parseLink, type Route } from "../../lib/router";
import type { GameId, Problem } from "../../lib/types";
import { findStep, type Lesson } from "../learn/lessons";
import { analyseLink, moveIn } from "../links";
import { extend } from "../notation";
import type { Puzzle } from "../puzzles/selection";
import { today } from "../puzzles/today";

export interface Pasted {
  /** The game that the text is read as, unless it holds a link that names one. */
  game: GameId;
  text: string;
  /** Why it can't be opened. */
  problem?: Problem;
}

/** A link's fragment runs up to a space, a letter of another script, or what mail and Markdown put round a link. */
const FRAGMENT = /#\/[!#-;=>?@-Z^-~]*/;
const PUNCTUATION = /[.,;:!?'>)*]$/;
/** A position may itself end with a fling's bracket, or with the dots of a grid's last row. */
const WHOLE_POSITION = /(\([^()]*\)|(\/|%2F)[xo.]{7})$/i;

/** Finds the first of our links in a text, without the punctuation of the sentence that it stands in. */
function findFragment(text: string): string | undefined {
  let fragment = FRAGMENT.exec(text)?.[0];
  while (fragment && PUNCTUATION.test(fragment) && !WHOLE_POSITION.test(fragment)) fragment = fragment.slice(0, -1);
  return fragment;
}

const refusal = (code: string) => new ApiError({ status: 0, code, detail: code });

async function linkedPos(game: GameId, { section, params }: Pick<Route, "section" | "params">, signal: AbortSignal) {
  if (section === "puzzles" && params.id) {
    const query = { date: params.id === "daily" ? today() : undefined };
    return (await ask<Puzzle>(`${game}/puzzles/${encodeURIComponent(params.id)}`, query, signal)).pos;
  }
  if (section === "learn" && params.lesson) {
    const { lessons } = await ask<{ lessons: Lesson[] }>(`${game}/lessons`, {}, signal);
    const { step } = findStep(lessons, params);
    if (!step) throw refusal("unknown_lesson");
    return extend(step.pos, step.play);
  }
  if (params.pos === undefined) throw refusal("no_position");
  return params.pos;
}

/** Opens it on the analysis board, or returns it with the reason why not. A link gives way to the moves in it. */
export async function openPasted({ game, text }: Pasted, signal: AbortSignal): Promise<Pasted | undefined> {
  let move: number | undefined;
  try {
    const fragment = findFragment(text);
    if (fragment) {
      const link = parseLink(fragment, isGameId);
      if (link.fault) throw refusal(link.fault);
      game = link.params.game ?? game;
      move = moveIn(link.params);
      text = await linkedPos(game, link, signal);
    } else if (/https?:\/\//i.test(text)) {
      throw refusal("no_position");
    }
    const position = await fetchPosition(game, text.trim() || START, signal);
    navigate(analyseLink(game, position.pos, move));
    return undefined;
  } catch (error) {
    return { game, text, problem: problemOf(error) };
  }
}
