import type { ComponentType } from "preact";
import { listOf } from "../lib/i18n";
import type { GameId, Position, Side } from "../lib/types";
import { moveText, sideName } from "../lib/words";
import { t } from "../texts";
import { Connect4Board } from "./Connect4Board";
import type { Mark } from "./Marks";
import { SimpeiBoard } from "./SimpeiBoard";
import type { MoveTaker } from "./useMoveTaker";

export interface BoardProps {
  /** When it is one move on from the position before, that move is played out. */
  position: Position;
  /** Without one, the board is a picture. */
  taker?: MoveTaker;
  marks?: Mark[];
  /** Show the names of points or cells, whatever the player's setting. */
  coordinates?: boolean;
  /** Leave the left and right arrows to the screen, unless the focus is on the board. */
  leaveArrows?: boolean;
}

const BOARDS: Record<GameId, ComponentType<BoardProps>> = { connect4: Connect4Board, simpei: SimpeiBoard };

function pictureText({ game, pieces }: Position): string {
  const sides = ([1, 2] as Side[]).map((side) => {
    const cells = Object.keys(pieces).filter((cell) => pieces[cell] === side);
    return `${sideName(game, side)}: ${listOf(cells.sort()) || t("board.empty")}`;
  });
  return [t(`board.${game}`), ...sides].join(". ");
}

/** Draws a position of either game. It knows no rules. */
export function Board(props: BoardProps) {
  const { position, taker } = props;
  const { game, last, moves } = position;
  const Drawing = BOARDS[game];
  const role = taker
    ? ({ role: "group", "aria-label": t(`board.${game}`) } as const)
    : ({ role: "img", "aria-label": pictureText(position) } as const);
  return (
    <div class={`board board-${game}`} data-moves={moves.length} {...role}>
      <Drawing {...props} />
      {taker && (
        <p class="visually-hidden announcer" aria-live="polite">
          {last && <span key={moves.length}>{moveText(game, last)}</span>}
        </p>
      )}
    </div>
  );
}
