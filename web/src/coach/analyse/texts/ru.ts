export const ru = {
  analysing: "Идёт расчёт оценок. Ходить можно, не дожидаясь.",
  clear: "Очистить",
  values: "Оценки",
  backToMain: "К партии",
  candidates: "{side}: все ходы",
  recent: "Разобрать недавнюю партию",
  "label.win": "Победа",
  "label.draw": "Ничья",
  "label.loss": "Пораж.",
  "label.in": "за {n}",
  "label.best": "{value}, лучший выбор",

  "threats.of": "{side}: {list}",
  "threats.none": "нет",
  "threats.odd": "{cell} (нечётный ряд)",
  "threats.even": "{cell} (чётный ряд)",

  playOn: "Доиграть",
  "playOn.title": "Доиграть с этой позиции",
  "playOn.side": "Ваш цвет",

  paste: "Вставить",
  "paste.title": "Вставить партию",
  "paste.label": "Ходы, позиция или ссылка",
  "paste.open": "Открыть",
  "paste.before": "Открыть до этого хода",
};
