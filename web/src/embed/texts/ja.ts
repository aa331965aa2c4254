export const ja = {
  open: "inarow で開く",
  restart: "最初から",
  refused: "この盤は表示できません",
  parameter: "リンクの {name} が「{value}」になっています。使える値は {choices} です。",
  noPuzzle: "その問題はありません。",
};
