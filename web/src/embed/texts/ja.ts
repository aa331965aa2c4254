export const ja = {
  open: "inarow で開く",
  restart: "最初から",
  refused: "この盤は表示できません",
  parameter: "リンクの {name} が「{value}」になっています。使える値は {choices} です。",
  noPuzzle: "その問題はありません。",
  tooLarge: "問題には正確な答えが必要ですが、この盤は大きすぎます。",
};
