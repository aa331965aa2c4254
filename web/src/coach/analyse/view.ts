import { createSlot, isRecord } from "../../lib/storage";

/** What the analysis board draws. */
export const view = createSlot("analysis", 1, (data) => {
  const saved = isRecord(data) ? data : {};
  return { values: saved.values !== false, threats: saved.threats === true };
});
