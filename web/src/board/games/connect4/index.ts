import { h } from "preact";
import type { Side, Size } from "../../../lib/types";
import type { Game, Sizes } from "../../game";
import "./board.css";
import { Connect4Board } from "./Connect4Board";
import { cellOf, layoutOf } from "./layout";
import { idOf, STANDARD, sizeOf, textsFor } from "./size";
import { t } from "./texts";

/** The discs on the cover: how far right of the middle each is, its row, and its side. */
const COVER: [number, number, Side][] = [
  [0, 1, 1],
  [0, 2, 2],
  [-1, 1, 2],
  [1, 1, 1],
  [0, 3, 1],
  [1, 2, 2],
  [-1, 2, 1],
  [2, 1, 2],
];

function gameOf(size: Size): Game {
  const layout = layoutOf(size);
  return {
    Drawing: (props) => h(Connect4Board, { ...props, layout }),
    aspect: layout.width / layout.height,
    colours: { 1: "blue", 2: "red" },
    firstLevel: "easy",
    t: textsFor(size, t),
    about: async () => (await import("./about")).about(size),
    cover: Object.fromEntries(COVER.map(([right, row, side]) => [cellOf(String(layout.middle + right), row), side])),
    typed: {
      opening: new RegExp(String.raw`^\s*(?:start|\{[^}]*\}|[xo.]+(?:\s*[/\n]\s*[xo.]+){${size.rows - 1}})?`, "i"),
      move: /(?:\d+[.)]+\s*)?(?:[ryxo](?=[\da-i]))?(?:[a-i](?:10|\d)[!?]*|[^\s,;、､ー\p{Dash}])/giu,
    },
    // With an odd number of rows, who gets which depends on the order in which the columns fill.
    rows: size.rows % 2 === 0 ? layout.cells : undefined,
    size,
  };
}

export const connect4 = gameOf(STANDARD.size);

export const sizes: Sizes = { standard: STANDARD.id, prefix: "connect", sizeOf, idOf, gameOf };
