export const ja = {
  topic: "項目",
  rules: "ルール",
  levels: "レベル",
  history: "歴史",
  notation: "棋譜の読み方",
  keys: "キーボード",
  names: "ゲームの名称は各発売元に帰属します。",
};
