export const ru = {
  topic: "Тема",
  rules: "Правила",
  levels: "Уровни",
  history: "История",
  notation: "Запись ходов",
  keys: "Клавиатура",
  names: "Названия игр принадлежат их издателям.",
};
