import type { Translation } from "../../../lib/i18n";
import type { en } from "./en";

export const ru: Translation<typeof en> = {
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

  "threats.connect4": "Угрозы",
  "threats.simpei": "Угрозы",
  "threats.of": "{side}: {list}",
  "threats.none": "нет",
  "threats.odd": "{cell} (нечётный ряд)",
  "threats.even": "{cell} (чётный ряд)",
  "threats.says.connect4": "{side} угрожают на {cell}",
  "threats.says.simpei": "{side} угрожают на {cell}",
  "threats.note.connect4": "Когда столбцы заполняются, нечётные ряды обычно достаются синим, а чётные — красным.",
  "threats.note.simpei": "Угроза — это линия, которую можно достроить одним ходом.",

  playOn: "Доиграть",
  "playOn.title": "Доиграть с этой позиции",
  "playOn.side": "Ваш цвет",

  paste: "Вставить",
  "paste.title": "Вставить партию",
  "paste.label": "Ходы, позиция или ссылка",
  "paste.help.connect4":
    "Номера столбцов от 1 до 7, например 4453. Подойдут также схема доски, строка UCI и наблюдение ConnectX.",
  "paste.help.simpei": "Ходы, например L I O Q M G(L>E). Перед ними может стоять расстановка: KOP/FG/2.",
  "paste.open": "Открыть",
  "paste.before": "Открыть до этого хода",
};
