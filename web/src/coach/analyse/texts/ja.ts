export const ja = {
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

  "threats.of": "{side}：{list}",
  "threats.none": "なし",
  "threats.odd": "{cell}（奇数段）",
  "threats.even": "{cell}（偶数段）",

  playOn: "続きを対局",
  "playOn.title": "この局面から対局",
  "playOn.side": "あなたの色",

  paste: "貼り付け",
  "paste.title": "棋譜を貼り付け",
  "paste.label": "棋譜・局面・リンク",
  "paste.open": "開く",
  "paste.before": "その手の前まで開く",
};
