// Turns a plan into marks on a board.

import { gameOf } from "../../board/games";
import type { Mark } from "../../board/Marks";
import type { SignName } from "../../board/Sign";
import { sideName } from "../../board/words";
import { listOf } from "../../lib/i18n";
import { otherSide } from "../../lib/sides";
import type { GameId, Position } from "../../lib/types";
import { t } from "./texts";
import type { Plan, Stop } from "./types";

/** A sign, the cells that bear it, and what it says of them. */
interface Meaning {
  sign: Exclude<SignName, "tap">;
  cells: string[];
  text: string;
}

export const decidingCells = ({ deciding }: Plan) => [...new Set(deciding.flatMap(({ cells }) => cells))];

/** Everything that is drawn for a plan, each with its words: the key to the picture, and its spoken form. */
export function meaningsOf(game: GameId, plan: Plan): Meaning[] {
  const side = sideName(game, plan.side);
  const other = sideName(game, otherSide(plan.side));
  const winning = decidingCells(plan);
  const meaning = (sign: Meaning["sign"], cells: string[], column = ""): Meaning => ({
    sign,
    cells,
    text: t(`key.${sign}`, { side, other, column, cells: listOf(cells) }),
  });
  const own = plan.cells.filter((cell) => !winning.includes(cell));
  return [
    meaning("target", winning),
    ...plan.poisoned.map(({ column, cell }) => meaning("cross", [cell], column)),
    meaning("own", own),
    ...plan.pairs.map((pair) => meaning("half", pair)),
  ].filter(({ cells }) => cells.length > 0);
}

/** The empty cells of the column that `cell` is in. */
function emptyColumn({ game, pieces }: Position, cell: string): string[] {
  const { rows = [] } = gameOf(game);
  const index = Math.max(...rows.map((row) => row.indexOf(cell)));
  return rows.flatMap((row) => row[index] ?? []).filter((one) => !(one in pieces));
}

/** The whole plan: its poisoned columns, the four that decides, its pairs, and the cells that will be the holder's. */
export function planMarks(plan: Plan, position: Position): Mark[] {
  const { side } = plan;
  // The board may be some moves on from the plan's own.
  const isEmpty = (cell: string) => !(cell in position.pieces);
  const columns = plan.poisoned.filter(({ cell }) => isEmpty(cell)).map(({ cell }) => emptyColumn(position, cell));
  return [
    ...columns.map((cells): Mark => ({ kind: "band", narrow: true, cells, tone: side })),
    ...plan.deciding.map(({ line }): Mark => ({ kind: "line", cells: line, tone: side })),
    ...plan.pairs.filter((pair) => pair.every(isEmpty)).map((cells): Mark => ({ kind: "line", cells, tone: side })),
    ...meaningsOf(position.game, plan).flatMap(({ sign, cells, text: says }) =>
      cells.filter(isEmpty).map((at): Mark => ({ kind: "sign", sign, at, side, says })),
    ),
  ];
}

/** One of the opponent's lines, dashed, with only that part of the plan which stops it. */
export function stopMarks({ side }: Plan, { line, by, cells, own }: Stop): Mark[] {
  const sign = ({ claim: "own", wins_first: "target", pair: "half", high_pair: "half", on_top: "half" } as const)[by];
  return [
    { kind: "band", narrow: true, cells: line, tone: otherSide(side) },
    { kind: "line", dashed: true, cells: line, tone: otherSide(side) },
    ...(own ? [{ kind: "line", cells: own, tone: side } as const] : []),
    ...cells.map((at): Mark => ({ kind: "sign", sign, at, side })),
  ];
}

/** Lets each cell of the opponent's lines be tapped. */
export const tapMarks = ({ side, stops }: Plan): Mark[] =>
  [...new Set(stops.flatMap(({ line }) => line))].map((at) => ({ kind: "sign", sign: "tap", at, side }));
