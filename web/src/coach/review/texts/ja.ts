import type { Translation } from "../../../lib/i18n";
import type { en } from "./en";

export const ja: Translation<typeof en> = {
  start: "開始局面",
  headline: "{n}手目：{verdict}",
  better: "最善",
  deciding: "勝負を分けた一手",
  retry: "ここから指し直す",
  analyse: "解析する",
  progress: "評価済みの手",
  graph: "形勢グラフ",
  "graph.at": "{total}手中{count}手目。",
  you: "{side}（あなた）",
  accuracy: "最善手率",
  "accuracy.meaning": "手によって結果が変わる局面で、最善手を選んだ割合",
  "story.decided": "{n}手目が勝負を分けました",
  "story.turned": "最後に形勢が動いたのは{n}手目です",
  "story.holdOut": "結果は最後まで動きませんでした。いちばん粘れたのは{n}手目です。",
  "story.noDoubt": "結果は最後まで動きませんでした。",
  "empty.title": "振り返る手がありません",
  empty: "この対局には指し手がありません。対局するか、解析盤に棋譜を貼り付けてください。",
};
