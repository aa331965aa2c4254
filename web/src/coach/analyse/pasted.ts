// Opens what was pasted: positions as text or in a file, or any of our links that leads to a position.

import { readGameId } from "../../board/games";
import { ask } from "../../lib/answers";
import { ApiError, problemOf, request } from "../../lib/api";
import { fetchPosition, START } from "../../lib/positions";
import { navigate, parseLink, type Route } from "../../lib/router";
import type { GameId, Problem } from "../../lib/types";
import { findStep, type Lesson } from "../learn/lessons";
import { analyseLink, boardLink, moveIn } from "../links";
import { extend } from "../notation";
import type { Puzzle } from "../puzzles/selection";
import { today } from "../puzzles/today";

/** A position that a text holds, or would hold with a `choice` for what it leaves open. */
export interface Found {
  pos: string;
  line: number;
  choice?: string;
  order?: string;
}

export interface Findings {
  positions: Found[];
  open?: "first" | "column" | "zero_based";
  more?: boolean;
  refused?: { line: number; problem: Problem }[];
}

export interface Pasted {
  /** The game that the text is read as, unless it holds a link that names one. */
  game: GameId;
  text: string;
  /** It is read in place of the text. */
  file?: File;
  /** What the reader has settled, by parameter. */
  choices?: Record<string, string>;
  /** Why it can't be opened. */
  problem?: Problem;
  /** The positions to choose from. */
  findings?: Findings;
}

/** The server reads this much. It lists only the first positions, so the rest of a large file is not missed. */
const MOST_BYTES = 1 << 20;

/** A link's fragment runs up to a space, a letter of another script, or what mail and Markdown put round a link. */
const FRAGMENT = /#\/[!#-;=>?@-Z^-~]*/;
const PUNCTUATION = /[.,;:!?'>)*]$/;

/** A position may itself end with a fling's bracket, or with the dots of a grid's last row. */
function endsWithPosition(fragment: string): boolean {
  const [, above, last] = /(?:\/|%2F)([xo.]+)(?:\/|%2F)([xo.]+)$/i.exec(fragment) ?? [];
  return last ? last.length === above?.length : /\([^()]*\)$/.test(fragment);
}

/** Finds the first of our links in a text, without the punctuation of the sentence that it stands in. */
function findFragment(text: string): string | undefined {
  // JSON, or a table with a link in each row, is for the server to read.
  const isData = /^\s*\{/.test(text) || text.split("\n").filter((line) => FRAGMENT.test(line)).length > 1;
  let fragment = isData ? undefined : FRAGMENT.exec(text)?.[0];
  while (fragment && PUNCTUATION.test(fragment) && !endsWithPosition(fragment)) fragment = fragment.slice(0, -1);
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

async function findPositions({ game, text, file, choices }: Pasted, signal: AbortSignal) {
  const bytes = new Uint8Array(await (file ?? new Blob([text])).slice(0, MOST_BYTES).arrayBuffer());
  return request<Findings>(`${game}/read`, { query: choices, text: bytes, signal, patience: 20_000, insist: true });
}

/**
 * Opens it on the analysis board, or returns it with the reason why not, or with the positions to choose from. A link
 * gives way to the moves in it.
 */
export async function openPasted(pasted: Pasted, signal: AbortSignal): Promise<Pasted | undefined> {
  let { game, text } = pasted;
  const { file, choices } = pasted;
  try {
    const fragment = findFragment(text);
    if (fragment) {
      const link = parseLink(fragment, readGameId);
      if (link.fault) throw refusal(link.fault === "size" ? "bad_size" : link.fault);
      game = link.params.game ?? game;
      text = await linkedPos(game, link, signal);
      const { pos } = await fetchPosition(game, text.trim() || START, signal);
      navigate(analyseLink(game, pos, moveIn(link.params), link.params.order));
      return undefined;
    }
    if (/^[^\n{]*https?:\/\/[^\n]*$/i.test(text.trim()) && !text.includes("pos=")) throw refusal("no_position");
    const findings = await findPositions(pasted, signal);
    const [only, ...others] = findings.positions;
    if (!only || others.length > 0 || findings.open || findings.refused) return { game, text, file, choices, findings };
    navigate(boardLink(game, only));
    return undefined;
  } catch (error) {
    return { game, text, file, problem: problemOf(error) };
  }
}
