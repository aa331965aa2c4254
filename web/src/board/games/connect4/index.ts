import type { Game } from "../../game";
import "./board.css";
import { CELLS, Connect4Board } from "./Connect4Board";
import { t } from "./texts";

export const connect4: Game = {
  Drawing: Connect4Board,
  colours: { 1: "blue", 2: "red" },
  firstLevel: "easy",
  t,
  about: () => import("./about"),
  cover: { d1: 1, d2: 2, c1: 2, e1: 1, d3: 1, e2: 2, c2: 1, f1: 2 },
  typed: {
    opening: /^\s*(?:start|\{[^}]*\}|[xo.]+(?:\s*[/\n]\s*[xo.]+){5})?/i,
    move: /(?:\d+[.)]+\s*)?(?:[ryxo](?=[\da-g]))?(?:[a-g]\d[!?]*|[^\s,;、､ー\p{Dash}])/giu,
  },
  rows: CELLS,
};
