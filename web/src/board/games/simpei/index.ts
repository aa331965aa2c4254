import type { Game } from "../../game";
import "./board.css";
import { SimpeiBoard } from "./SimpeiBoard";
import { t } from "./texts";

export const simpei: Game = {
  Drawing: SimpeiBoard,
  colours: { 1: "red", 2: "blue" },
  firstLevel: "1",
  t,
  about: () => import("./about"),
  cover: { L: 1, I: 2, G: 1, V: 2, O: 1, R: 2 },
  typed: {
    opening: /^[\s,;、､]*(?:start\b|[^\s,;、､]*\/[^\s,;、､]*)?/i,
    move: /[^\s,;、､](?:\s*[>→ー\p{Dash}]+\s*|\s*\([^)]*\)?|[^\s,;、､])*/gu,
  },
  lettered: true,
};
