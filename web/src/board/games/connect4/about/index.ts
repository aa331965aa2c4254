import type { Size } from "../../../../lib/types";
import type { Rule } from "../../../game";
import { arrow, rings } from "../../../Marks";
import { STANDARD, textsFor } from "../size";
import { t } from "./texts";

const DROP: Rule = {
  name: "drop",
  first: "d1 e1",
  second: "d2 c1",
  marks: [{ kind: "ghost", at: "d3", side: 1 }, arrow("4", "d3")],
};

/** By the length of a line. They are drawn on the usual board, since not every other has room for them. */
const LINES: Record<number, Rule[]> = {
  3: [
    { name: "win", first: "c1 d2 e3 e1", second: "d1 e2 f1", winning: "c1 d2 e3" },
    { name: "threat", first: "c1 d1", second: "d2", marks: rings("b1", "e1") },
  ],
  4: [
    { name: "win", first: "b1 c2 d3 e4 d1 e2", second: "c1 d2 e1 e3 f1", winning: "b1 c2 d3 e4" },
    { name: "threat", first: "c1 d1 e1", second: "d2 e2", marks: rings("b1", "f1") },
  ],
  5: [
    { name: "win", first: "b1 c2 d3 e4 f5 d1 e2 f2", second: "c1 d2 e1 e3 f1 f3 f4", winning: "b1 c2 d3 e4 f5" },
    { name: "threat", first: "b1 c1 d1 e1", second: "c2 d2 e2", marks: rings("a1", "f1") },
  ],
};

export const about = (size: Size) => ({
  rules: [DROP, ...(LINES[size.inarow] ?? [])],
  drawnOn: STANDARD.id,
  t: textsFor(size, t),
});
