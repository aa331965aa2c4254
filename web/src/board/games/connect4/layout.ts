// Where everything lies on a board of some size, in the units of its drawing.

import type { Size } from "../../../lib/types";
import type { Point } from "../../Marks";
import { FILES } from "./size";

export const CELL = 100;
/** The frame's top. Discs wait in the space above it. */
export const TOP = 76;
export const WAITING_Y = 36;
const MARGIN = 22;

const upTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);

export const cellOf = (column: string, row: number) => `${FILES[Number(column) - 1]}${row}`;

export function layoutOf(size: Size) {
  const columns = upTo(size.columns).map(String);
  const rows = upTo(size.rows);
  const width = size.columns * CELL + 2 * MARGIN;
  const bottom = TOP + size.rows * CELL + 54;

  function centreOf(spot: string): Point {
    if (spot.length === 1) return [MARGIN + (Number(spot) - 0.5) * CELL, WAITING_Y];
    const above = size.rows - Number(spot.slice(1));
    return [MARGIN + (FILES.indexOf(spot.charAt(0)) + 0.5) * CELL, TOP + 16 + (above + 0.5) * CELL];
  }

  return {
    columns,
    rows,
    /** Row by row, from the bottom. */
    cells: rows.map((row) => columns.map((column) => cellOf(column, row))),
    middle: Math.ceil(size.columns / 2),
    width,
    height: bottom + 10,
    bottom,
    outline: `M34 ${TOP}H${width - 34}q34 0 34 34V${bottom - 34}q0 34-34 34H34q-34 0-34-34V${TOP + 34}q0-34 34-34z`,
    centreOf,
  };
}

export type Layout = ReturnType<typeof layoutOf>;
