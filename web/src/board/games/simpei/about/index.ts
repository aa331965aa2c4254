import type { Rule } from "../../../game";
import { arrow, rings } from "../../../Marks";

export { t } from "./texts";

export const rules: Rule[] = [
  { name: "worlds", first: "", second: "", marks: rings("G", "H", "K", "L") },
  { name: "three", first: "G L Q", second: "H U", winning: "G L Q" },
  { name: "fling", first: "J L", second: "K", marks: [...rings("K"), arrow("K", "T", true)] },
  { name: "slide", first: "V B M P", second: "G I N Z", marks: [..."HKL"].map((to) => arrow("V", to)) },
  {
    name: "bad",
    first: "J L",
    second: "C D E",
    marks: [{ kind: "band", cells: ["C", "E"], tone: "plain" }, arrow("K", "E", true)],
  },
];
