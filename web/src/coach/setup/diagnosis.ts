// What the server says of some pieces, and the words for it.

import { useRef } from "preact/hooks";
import type { Mark } from "../../board/Marks";
import { problemText, sideName } from "../../board/words";
import { useAnswer } from "../../lib/answers";
import { listOf } from "../../lib/i18n";
import type { GameId, Result, Side } from "../../lib/types";
import { cellsOf, type Draft } from "./draft";
import { t } from "./texts";

interface Fault {
  code: string;
  side?: Side;
  count?: number;
  cells?: string[];
}

export interface Diagnosis {
  faults: Fault[];
  pos?: string;
  turn?: Side;
  result?: Result;
  order?: string;
  either_turn?: boolean;
  swappable?: boolean;
  unreachable?: boolean;
}

/** While the answer for the latest tap is on its way, the one before stays, and `current` is false. */
export function useDiagnosis(game: GameId, { pieces, turn }: Draft) {
  const query = { x: cellsOf(pieces, 1).join(" "), o: cellsOf(pieces, 2).join(" "), turn };
  const { data, problem } = useAnswer<Diagnosis>(`${game}/setup`, query, { insist: true });
  const shown = useRef(data);
  shown.current = data ?? shown.current;
  return { diagnosis: shown.current, current: !!data, problem };
}

/** Beyond this many, a sentence counts the cells, which the board marks. */
const NAMED_CELLS = 3;

export function faultText(game: GameId, { code, side = 1, count = 0, cells = [] }: Fault): string {
  const key = cells.length > NAMED_CELLS ? `fault.${code}.many` : `fault.${code}`;
  const params = { side: sideName(game, side), n: count || cells.length, cells: listOf(cells) };
  return t.find(key, params) ?? problemText({ status: 400, code, detail: code });
}

export const faultMarks = ({ faults }: Diagnosis): Mark[] =>
  faults.flatMap(({ cells = [] }) => cells.map((at): Mark => ({ kind: "ring", at, tone: "warn", says: t("floats") })));
