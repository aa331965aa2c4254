import { keepEachChoice } from "../../lib/merge";
import { createSlot, isRecord } from "../../lib/storage";

function repair(data: unknown) {
  const saved = isRecord(data) ? data : {};
  return { values: saved.values !== false, threats: saved.threats === true };
}

/** What the analysis board draws. */
export const view = createSlot("analysis", 1, repair, keepEachChoice);
