import { listOf } from "../lib/i18n";
import type { Position, Side } from "../lib/types";
import { t } from "../texts";
import type { BoardProps } from "./game";
import { gameOf, standardOf } from "./games";
import { moveText, sideName, sortCells } from "./words";

export function pictureText({ game, pieces }: Position): string {
  const sides = ([1, 2] as Side[]).map((side) => {
    const cells = Object.keys(pieces).filter((cell) => pieces[cell] === side);
    return `${sideName(game, side)}: ${listOf(sortCells(cells)) || t("board.empty")}`;
  });
  return [gameOf(game).t("board"), ...sides].join(". ");
}

/** Draws a position of any game. It knows no rules. */
export function Board(props: BoardProps) {
  const { position, taker, onTap } = props;
  const { game, last, moves } = position;
  const { Drawing, colours, aspect } = gameOf(game);
  const tap = ({ target }: MouseEvent) => onTap?.((target as Element).closest<SVGElement>("[data-at]")?.dataset.at);
  const role = taker
    ? ({ role: "group", "aria-label": gameOf(game).t("board") } as const)
    : ({ role: "img", "aria-label": pictureText(position), onClick: onTap && tap } as const);
  return (
    <div class={`board board-${standardOf(game)}`} style={{ "--aspect": aspect }} data-moves={moves.length} {...role}>
      <Drawing {...props} colours={colours} />
      {taker && (
        <p class="visually-hidden announcer" aria-live="polite">
          {last && <span key={moves.length}>{moveText(game, last)}</span>}
        </p>
      )}
    </div>
  );
}
