// Builds a move from the spots that a player picks, using only the options that the server listed.

import type { Fling, MoveOption, PlayedMove, Position } from "../lib/types";

/** A move that is not complete yet. */
export interface Draft {
  /** The piece that was picked to slide. */
  from?: string;
  /** The enclosing move that was made, while its caught pieces are being put down. */
  option?: MoveOption;
  /** The caught pieces that have landed so far. */
  flings: Fling[];
}

export const EMPTY_DRAFT: Draft = { flings: [] };

export interface MoveTaker {
  /** Whether a move can be made now. */
  enabled: boolean;
  draft: Draft;
  /** The spots that can be picked next. */
  targets: string[];
  /** What to do next, for the status line. It is empty when no move can be made. */
  prompt: string;
  /** Whether the prompt matters more than other news: a move is half made, or a pick was refused. */
  urgent: boolean;
  /** Each cell can be picked by itself, even where a move names only a column. */
  anyCell?: boolean;
  /** Takes a column, a point, or "pass". */
  pick(spot: string): void;
  /** Takes back the half-made move. */
  cancel(): void;
}

/** Why a spot can't be picked. */
export type Refusal = "full" | "taken" | "closed" | "notYours" | "stuck" | "tooFar" | "landing" | "mustPass";

export type Step = { draft: Draft } | { played: PlayedMove } | { refusal: Refusal };

/** The caught pieces that are still in the air. The first is the next to land. */
export const liftedPieces = ({ option, flings }: Draft) => option?.caught?.slice(flings.length) ?? [];

/** The spots that would take the move a step further: columns, pieces to slide, destinations or landings. */
export function targetsOf({ options }: Position, draft: Draft): string[] {
  if (draft.option) return (draft.option.landings ?? []).filter((spot) => !draft.flings.some(({ to }) => to === spot));
  if (draft.from) return options.flatMap(({ from, to }) => (from === draft.from && to ? [to] : []));
  return [...new Set(options.map(({ from, move }) => from ?? move))];
}

/** The move as far as it has been made. */
export function playedSoFar({ turn }: Position, { move, from, to }: MoveOption, flings: Fling[]): PlayedMove {
  const flights = flings.map((fling) => `${fling.from}>${fling.to}`).join(",");
  return { move: flights ? `${move}(${flights})` : move, side: turn, from, to, flings };
}

function advance(position: Position, option: MoveOption, flings: Fling[]): Step {
  const draft = { option, flings };
  return liftedPieces(draft).length > 0 ? { draft } : { played: playedSoFar(position, option, flings) };
}

function refusalOf({ options, pieces, turn }: Position, draft: Draft, spot: string): Refusal {
  if (options.every(({ to }) => !to)) return "mustPass";
  if (options.some(({ from }) => from)) {
    if (pieces[spot] === turn) return "stuck";
    if (!draft.from) return "notYours";
    return pieces[spot] ? "taken" : "tooFar";
  }
  if (pieces[spot]) return "taken";
  // A move that is named apart from where it lands is a column.
  return options.some(({ move, to }) => move !== to) ? "full" : "closed";
}

/** Returns what comes of picking a spot: a longer draft, a whole move, or a refusal. */
export function pickSpot(position: Position, draft: Draft, spot: string): Step {
  if (draft.option) {
    if (spot === draft.option.to) return { draft: EMPTY_DRAFT };
    const [from] = liftedPieces(draft);
    if (!from || !targetsOf(position, draft).includes(spot)) return { refusal: "landing" };
    return advance(position, draft.option, [...draft.flings, { from, to: spot }]);
  }
  if (spot === draft.from) return { draft: EMPTY_DRAFT };
  if (position.options.some(({ from }) => from === spot)) return { draft: { from: spot, flings: [] } };
  const option = position.options.find(({ move, from, to }) =>
    from ? from === draft.from && to === spot : move === spot,
  );
  return option ? advance(position, option, []) : { refusal: refusalOf(position, draft, spot) };
}
