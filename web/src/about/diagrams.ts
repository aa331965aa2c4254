import type { Mark } from "../board/Marks";
import type { GameId } from "../lib/types";

/** A rule, and the picture beside it. Each side's pieces are listed with spaces between them. */
interface Diagram {
  rule: `connect4.${"drop" | "win" | "threat"}` | `simpei.${"worlds" | "three" | "fling" | "slide" | "bad"}`;
  first: string;
  second: string;
  winning?: string;
  marks?: Mark[];
}

const rings = (...spots: string[]) => spots.map((at): Mark => ({ kind: "ring", at, tone: "hint" }));
const arrow = (from: string, to: string, dashed = false): Mark => ({ kind: "arrow", from, to, tone: "plain", dashed });

export const DIAGRAMS: Record<GameId, Diagram[]> = {
  connect4: [
    {
      rule: "connect4.drop",
      first: "d1 e1",
      second: "d2 c1",
      marks: [{ kind: "ghost", at: "d3", side: 1 }, arrow("4", "d3")],
    },
    { rule: "connect4.win", first: "b1 c2 d3 e4 d1 e2", second: "c1 d2 e1 e3 f1", winning: "b1 c2 d3 e4" },
    { rule: "connect4.threat", first: "c1 d1 e1", second: "d2 e2", marks: rings("b1", "f1") },
  ],
  simpei: [
    { rule: "simpei.worlds", first: "", second: "", marks: rings("G", "H", "K", "L") },
    { rule: "simpei.three", first: "G L Q", second: "H U", winning: "G L Q" },
    { rule: "simpei.fling", first: "J L", second: "K", marks: [...rings("K"), arrow("K", "T", true)] },
    { rule: "simpei.slide", first: "V B M P", second: "G I N Z", marks: [..."HKL"].map((to) => arrow("V", to)) },
    {
      rule: "simpei.bad",
      first: "J L",
      second: "C D E",
      marks: [{ kind: "band", cells: ["C", "E"], tone: "plain" }, arrow("K", "E", true)],
    },
  ],
};
