import type { Translation } from "../../../lib/i18n";
import type { en } from "./en";

export const ja: Translation<typeof en> = {
  analysing: "評価を計算中です。待たずに指せます。",
  clear: "クリア",
  values: "評価",
  backToMain: "本譜に戻る",
  candidates: "{side}の候補手",
  recent: "最近の対局を振り返る",
  "label.win": "勝ち",
  "label.draw": "引分",
  "label.loss": "負け",
  "label.in": "{n}手",
  "label.best": "{value}、最善",

  "threats.connect4": "リーチ",
  "threats.simpei": "リーチ",
  "threats.of": "{side}：{list}",
  "threats.none": "なし",
  "threats.odd": "{cell}（奇数段）",
  "threats.even": "{cell}（偶数段）",
  "threats.says.connect4": "{cell}に{side}のリーチ",
  "threats.says.simpei": "{cell}に{side}のリーチ",
  "threats.note.connect4": "列が埋まっていくと、奇数段は青、偶数段は赤のものになりやすいです。",
  "threats.note.simpei": "リーチとは、あと1手で3つ並ぶラインのことです。",

  playOn: "続きを対局",
  "playOn.title": "この局面から対局",
  "playOn.side": "あなたの色",

  paste: "貼り付け",
  "paste.title": "棋譜を貼り付け",
  "paste.label": "棋譜・局面・リンク",
  "paste.help.connect4": "4453 のように、1〜7の列番号を並べます。盤面図、UCIの行、ConnectXの観測データも読めます。",
  "paste.help.simpei": "L I O Q M G(L>E) のように書きます。先頭に KOP/FG/2 のような配置も書けます。",
  "paste.open": "開く",
  "paste.before": "その手の前まで開く",
};
