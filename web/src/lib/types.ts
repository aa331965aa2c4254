// The shapes that the server sends. They are all that the page knows of the rules.

export type GameId = string;
export type Side = 1 | 2;
export type Result = "ongoing" | "first" | "second" | "draw";

export interface Fling {
  from: string;
  to: string;
}

/** A move as it happened on the board. A pass has no `to`. */
export interface PlayedMove {
  move: string;
  side: Side;
  from?: string;
  to?: string;
  flings?: Fling[];
}

/** A legal origin and destination. Any `caught` pieces must then be put on `landings`. */
export interface MoveOption {
  move: string;
  from?: string;
  to?: string;
  caught?: string[];
  landings?: string[];
}

/** Something that the last move caused, which a newcomer would take for a bug. */
export interface Note {
  code: string;
  side: Side;
  cells?: string[];
}

export interface Threat {
  side: Side;
  cell: string;
  cells: string[];
  row?: number;
  playable?: boolean;
}

export interface Position {
  game: GameId;
  pos: string;
  setup: string;
  moves: string[];
  turn: Side;
  result: Result;
  ending?: "line" | "full_board" | "repetition" | "move_limit";
  legal: string[];
  pieces: Record<string, Side>;
  hand?: [number, number];
  last?: PlayedMove;
  winning: string[];
  options: MoveOption[];
  notes: Note[];
  threats: Threat[];
  /** The opening's `family`, and while the position is on a known line, its `code` and the rest of that `line`. */
  opening?: { family?: string; code?: string; trap?: boolean; line?: string[] };
  /** No order of moves reaches the board that it begins with. */
  unreachable?: boolean;
  /** Set by the page on a position that it drew ahead of the server's answer. It has no options. */
  provisional?: boolean;
}

/** The levels' ratings, on one scale. `error` is a 95% margin, and `first_move` what moving first is worth. */
export interface Ratings {
  version: number;
  levels: Record<string, { rating: number; error: number; first_move: number }>;
}

/** A board, and the length of the line that wins on it. */
export interface Size {
  columns: number;
  rows: number;
  inarow: number;
}

/** A game's opponents, weakest first. Not every game has a ladder. */
export interface Roster {
  levels: string[];
  rungs?: string[];
  ratings?: Ratings;
  /** The solver may not finish in time, and the coach then answers with an estimate. */
  estimates?: boolean;
  /** The limits of the game's other boards, and the best known of them. */
  sizes?: { least: Size; most: Size; named: { id: GameId }[] };
}

/** An RFC 9457 problem. */
export interface Problem {
  status: number;
  code: string;
  detail: string;
  move?: number;
  params?: Record<string, string>;
  /** Set by the page: the first part of the route that refused, which for most is a game's id. */
  subject?: string;
}
