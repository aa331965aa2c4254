export const ru = {
  open: "Открыть в inarow",
  restart: "Сначала",
  refused: "Эту доску не удаётся показать",
  parameter: "В ссылке для {name} указано «{value}», а допустимы только: {choices}.",
  noPuzzle: "Такой задачи нет.",
  tooLarge: "Задаче нужен точный ответ, а эта доска для него слишком велика.",
};
