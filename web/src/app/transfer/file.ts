// The file that carries all that one browser holds to another.

import "every-slot";
import { isRecord, keepStorage, portables } from "../../lib/storage";

const FORMAT = "inarow-save";
const VERSION = 1;
/** Well over what any browser's storage holds. */
const LARGEST_BYTES = 32 << 20;

export type Refusal = "large" | "unreadable" | "syntax" | "foreign" | "newer" | "damaged";

/** `unstored`: it was loaded, but will be gone when the page is closed. */
export type Loading = { outcome: "loaded" | "unstored" } | { outcome: Refusal; entry?: string };

export function savedText(now: Date): string {
  const entries = [...portables].map(([name, { version, get, repair }]) => [
    name,
    { version, data: repair(get(), version) },
  ]);
  return `${JSON.stringify({ format: FORMAT, version: VERSION, saved: now, entries: Object.fromEntries(entries) })}\n`;
}

/** Whether a repair has dropped and changed nothing. It may have filled in what is missing. */
function isKept(found: unknown, repaired: unknown): boolean {
  if (typeof found !== "object" || found === null) return found === repaired;
  if (typeof repaired !== "object" || repaired === null || Array.isArray(found) !== Array.isArray(repaired))
    return false;
  return Object.entries(found).every(([key, value]) => isKept(value, (repaired as Record<string, unknown>)[key]));
}

const isVersion = (value: unknown): value is number => Number.isInteger(value) && Number(value) > 0;

/** Checks every entry before it merges any. */
function load(saved: unknown): Loading {
  if (!isRecord(saved) || saved.format !== FORMAT) return { outcome: "foreign" };
  if (!isVersion(saved.version)) return { outcome: "damaged", entry: "version" };
  if (saved.version > VERSION) return { outcome: "newer" };
  if (!isRecord(saved.entries)) return { outcome: "damaged", entry: "entries" };
  const merges = [];
  for (const [entry, value] of Object.entries(saved.entries)) {
    if (!isRecord(value) || !isVersion(value.version) || !("data" in value)) return { outcome: "damaged", entry };
    const { version, data } = value;
    const slot = portables.get(entry);
    if (!slot || version > slot.version) return { outcome: "newer" };
    if (version === slot.version && !isKept(data, slot.repair(data, version))) return { outcome: "damaged", entry };
    merges.push(() => slot.load(data, version));
  }
  keepStorage();
  return { outcome: merges.map((merge) => merge()).every(Boolean) ? "loaded" : "unstored" };
}

/** Merges a saved file into what this browser holds. A file that is refused changes nothing. */
export async function loadFile(file: Blob): Promise<Loading> {
  if (file.size > LARGEST_BYTES) return { outcome: "large" };
  let saved: unknown;
  try {
    saved = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer()));
  } catch (error) {
    return { outcome: error instanceof DOMException ? "unreadable" : "syntax" };
  }
  return load(saved);
}
