import type { ComponentType } from "preact";
import type { Translator } from "../lib/i18n";
import type { GameId, Position, Side, Size } from "../lib/types";
import type { Colours } from "./Artwork";
import type { MoveTaker } from "./draft";
import type { Mark } from "./Marks";

export interface BoardProps {
  /** When it is one move on from the position before, that move is played out. */
  position: Position;
  /** Without one, the board is a picture. */
  taker?: MoveTaker;
  marks?: Mark[];
  /** Is told of each tap on a picture, with the spot if it bears the sign `tap`. The screen must offer keys as well. */
  onTap?(spot?: string): void;
  /** Show the names of points or cells, whatever the player's setting. */
  coordinates?: boolean;
  /** Leave the left and right arrows to the screen, unless the focus is on the board. */
  leaveArrows?: boolean;
}

export type DrawingProps = BoardProps & { colours: Colours };

/** A rule, and the picture beside it. Each side's pieces are listed with spaces between them. */
export type Rule = { name: string; first: string; second: string; winning?: string; marks?: Mark[] };

type Phrase = "name" | "board" | "prompt.place" | "said.place" | "ending.line";
type CoachPhrase = "threats" | "threats.says" | "threats.note" | "paste.help";

/** All that the page knows of one game. */
export interface Game {
  Drawing: ComponentType<DrawingProps>;
  /** The drawing's width over its height, where no style sheet gives it. */
  aspect?: number;
  colours: Colours;
  /** The level that a newcomer meets. */
  firstLevel: string;
  /** It may also have `summary.LEVEL`, `ending.CODE`, `note.CODE`, `error.CODE`, `flung.one` and `flung.many`. */
  t: Pick<Translator<string>, "find"> & ((...text: Parameters<Translator<Phrase | CoachPhrase>>) => string);
  /** `drawnOn` is the game whose board the rules' pictures need, if not its own. */
  about(): Promise<{ rules: Rule[]; drawnOn?: GameId; t: Pick<Translator<string>, "find"> }>;
  /** The pieces in its small picture. */
  cover: Record<string, Side>;
  /** Finds the moves in a typed game, in order to point at one: what may stand before the first, and a move. */
  typed: { opening: RegExp; move: RegExp };
  /** The cells of each row from the bottom, where odd and even rows matter. */
  rows?: string[][];
  /** With `coordinates`, every spot bears its own name. */
  lettered?: boolean;
  /** Its board, where there is a choice of them. */
  size?: Size;
}

/** A game's other boards, each of which is a game with an id of its own. */
export interface Sizes {
  /** The id of the usual board, which alone has a ladder, puzzles and lessons. */
  standard: GameId;
  /** How the ids begin. */
  prefix: string;
  /** Reads an id, if it names a board within the limits. */
  sizeOf(id: string): Size | undefined;
  idOf(size: Size): GameId;
  gameOf(size: Size): Game;
}
