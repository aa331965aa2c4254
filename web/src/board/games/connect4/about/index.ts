import type { Rule } from "../../../game";
import { arrow, rings } from "../../../Marks";

export { t } from "./texts";

export const rules: Rule[] = [
  { name: "drop", first: "d1 e1", second: "d2 c1", marks: [{ kind: "ghost", at: "d3", side: 1 }, arrow("4", "d3")] },
  { name: "win", first: "b1 c2 d3 e4 d1 e2", second: "c1 d2 e1 e3 f1", winning: "b1 c2 d3 e4" },
  { name: "threat", first: "c1 d1 e1", second: "d2 e2", marks: rings("b1", "f1") },
];
