import { createStore, type Store } from "./store";

export interface Slot<T> extends Store<T> {
  /** Changes the newest stored value, which another tab may have written. */
  update(change: (value: T) => T): void;
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/**
 * Keeps a value in localStorage under `inarow.NAME`, as `{"version": N, "data": …}`.
 *
 * `repair` turns whatever was found into a valid value, and gets undefined when nothing usable was.
 * Where storage is blocked or full, or holds a newer version, the value lives in memory instead.
 */
export function createSlot<T>(name: string, version: number, repair: (data: unknown, version: number) => T): Slot<T> {
  const key = `inarow.${name}`;
  const store = createStore(repair(undefined, version));
  let lastSeen: string | null = null;
  let fromNewerPage = false;

  function read() {
    try {
      const text = localStorage.getItem(key);
      if (text === lastSeen) return;
      lastSeen = text;
      const saved: unknown = JSON.parse(text ?? "null");
      if (!isRecord(saved) || typeof saved.version !== "number") return;
      fromNewerPage = saved.version > version;
      if (!fromNewerPage) store.set(repair(saved.data, saved.version));
    } catch {
      // Blocked or corrupt: play goes on with what is in memory.
    }
  }

  function set(data: T) {
    store.set(data);
    if (fromNewerPage) return;
    try {
      const text = JSON.stringify({ version, data });
      localStorage.setItem(key, text);
      lastSeen = text;
    } catch {
      // Blocked or full: as above.
    }
  }

  read();
  addEventListener("storage", (event) => event.key === key && read());
  return {
    ...store,
    set,
    update(change) {
      read();
      set(change(store.get()));
    },
  };
}

/** Returns random hexadecimal digits. Unlike crypto.randomUUID, it works over plain HTTP. */
export function randomId(bytes = 8): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (b) => b.toString(16).padStart(2, "0")).join("");
}
