import type { Translation } from "../../../lib/i18n";
import type { en } from "./en";

export const ru: Translation<typeof en> = {
  start: "Начало партии",
  headline: "Ход {n}. {verdict}",
  better: "Лучше",
  deciding: "Решающий ход",
  retry: "Переиграть отсюда",
  analyse: "Анализ",
  progress: "Разобрано ходов",
  graph: "Кто выигрывал, ход за ходом",
  "graph.at": "После хода {count} из {total}.",
  you: "{side} (вы)",
  accuracy: "Точность",
  "accuracy.meaning": "Доля лучших ходов среди тех, где выбор имел значение",
  "story.decided": "Партию решил ход {n}",
  "story.turned": "Последний перелом — ход {n}",
  "story.holdOut": "Исход не вызывал сомнений. Дольше всего можно было продержаться на ходу {n}.",
  "story.noDoubt": "Исход не вызывал сомнений.",
  "empty.title": "Разбирать пока нечего",
  empty: "В этой партии нет ходов. Сыграйте партию или вставьте её на доске анализа.",
};
