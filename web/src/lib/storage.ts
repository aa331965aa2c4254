// Values that are kept in localStorage, and shared by all tabs.
//
// localStorage has no lock, and each tab sees the others' writes a little late, so two writes can cross and one
// erase the other. A stored value therefore says how many of each tab's changes it holds. A tab that finds its
// latest changes missing makes them again, on top of what it found. So every change counts exactly once.

import { EMBEDDED } from "./frame";
import { createStore, type Store } from "./store";

export interface Slot<T> extends Pick<Store<T>, "get" | "subscribe"> {
  /** Changes the newest value, which another tab may have written. `change` must be pure: it may be run again. */
  update(change: (value: T) => T): void;
}

/**
 * Joins what a saved file holds to what this browser does. `blank` is the value of a browser that holds nothing.
 * It must be pure, and loading one file twice must give what loading it once does. `merge.ts` has the usual rules.
 */
export type Merge<T> = (ours: T, theirs: T, blank: T) => T;

/** A slot, as a saved file sees it. */
export interface Portable {
  version: number;
  get(): unknown;
  repair(data: unknown, version: number): unknown;
  /** Merges a file's data in. Returns whether the result reached storage. */
  load(data: unknown, version: number): boolean;
}

/** The slots of the modules that have been loaded, by name. Importing "every-slot" loads them all. */
export const portables = new Map<string, Portable>();

let askedToPersist = false;

/** Asks the browser not to clear the storage when it is short of room. Some ask the user, so wait until it matters. */
export function keepStorage() {
  if (askedToPersist || EMBEDDED) return;
  askedToPersist = true;
  // Plain HTTP has no navigator.storage.
  navigator.storage?.persist?.().catch(() => {});
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Makes the repair of a record, such as one by game, from that of its values. */
export const repairEach =
  <T>(repair: (data: unknown) => T) =>
  (data: unknown): Record<string, T> =>
    Object.fromEntries(Object.entries(isRecord(data) ? data : {}).map(([key, value]) => [key, repair(value)]));

/** Returns random hexadecimal digits. Unlike crypto.randomUUID, it works over plain HTTP. */
export function randomId(bytes = 8): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (b) => b.toString(16).padStart(2, "0")).join("");
}

/** The letter keeps it from being a number, which an object would move out of its order. */
const THIS_TAB = `t${randomId(4)}`;
const TABS_LISTED = 16;
/** How long after a write another tab may still cross it. */
const CROSSING_MS = 10_000;

/**
 * Keeps a value under `inarow.NAME`, as `{"version": N, "data": …, "tabs": {TAB: CHANGES}}`.
 *
 * `repair` turns whatever was found into a valid value, and gets undefined when nothing usable was.
 * `merge` says how a saved file's value joins it.
 * Where storage is blocked or full, or holds a newer version, and in an embedded board, the value lives in memory.
 */
export function createSlot<T>(
  name: string,
  version: number,
  repair: (data: unknown, version: number) => T,
  merge: Merge<NoInfer<T>>,
): Slot<T> {
  const key = `inarow.${name}`;
  const store = createStore(repair(undefined, version));
  let lastSeen: string | null = null;
  let fromNewerPage = false;
  let tabs: Record<string, unknown> = {};
  let made = 0;
  /** This tab's changes that may be missing from storage. */
  let unsettled: { number: number; change(value: T): T; written?: number }[] = [];

  function forgetWrittenBy(time: number) {
    unsettled = unsettled.filter(({ written }) => written === undefined || written > time);
  }

  /** Returns what is stored, if that is news. A key that was removed counts as empty. */
  function news() {
    if (EMBEDDED) return undefined;
    try {
      const text = localStorage.getItem(key);
      if (text === lastSeen) return undefined;
      lastSeen = text;
      const saved: unknown = text === null ? { version } : JSON.parse(text);
      if (!isRecord(saved) || typeof saved.version !== "number") return undefined;
      return { version: saved.version, data: saved.data, tabs: isRecord(saved.tabs) ? saved.tabs : undefined };
    } catch {
      // Blocked or corrupt: play goes on with what is in memory.
      return undefined;
    }
  }

  function write(data: T) {
    const others = Object.entries(tabs).filter(([tab]) => tab !== THIS_TAB);
    tabs = Object.fromEntries([[THIS_TAB, made], ...others].slice(0, TABS_LISTED));
    try {
      if (!fromNewerPage && !EMBEDDED) {
        const text = JSON.stringify({ version, data, tabs });
        localStorage.setItem(key, text);
        lastSeen = text;
        for (const change of unsettled) change.written ??= Date.now();
      }
    } catch {
      // Blocked or full: as above.
    }
    store.set(data);
  }

  function read() {
    forgetWrittenBy(Date.now() - CROSSING_MS);
    const saved = news();
    if (!saved) return;
    fromNewerPage = saved.version > version;
    if (fromNewerPage) return;
    // A page that keeps no count may have built on our changes, and making them again would double them.
    if (!saved.tabs) forgetWrittenBy(Number.POSITIVE_INFINITY);
    tabs = saved.tabs ?? {};
    const found = repair(saved.data, saved.version);
    const missing = unsettled.filter(({ number }) => number > Number(tabs[THIS_TAB] ?? 0));
    if (missing.length === 0) store.set(found);
    else write(missing.reduce((value, { change }) => change(value), found));
  }

  read();
  // A page that was frozen, or kept for Back, has missed its storage events.
  for (const event of ["storage", "pageshow", "visibilitychange"]) addEventListener(event, read);

  function update(change: (value: T) => T) {
    read();
    const changed = change(store.get());
    if (changed === store.get()) return;
    unsettled.push({ number: ++made, change });
    write(changed);
  }

  portables.set(name, {
    version,
    get: store.get,
    repair,
    load(data, savedVersion) {
      update((ours) => merge(ours, repair(data, savedVersion), repair(undefined, version)));
      return unsettled.every(({ written }) => written !== undefined);
    },
  });
  return { get: store.get, subscribe: store.subscribe, update };
}
