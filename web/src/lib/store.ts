import { useLayoutEffect, useReducer } from "preact/hooks";

/** A value that lives outside the component tree. */
export interface Store<T> {
  get(): T;
  set(value: T): void;
  /** Returns the function that unsubscribes. */
  subscribe(listener: () => void): () => void;
}

export function createStore<T>(initial: T): Store<T> {
  let current = initial;
  const listeners = new Set<() => void>();
  return {
    get: () => current,
    set(value) {
      if (value === current) return;
      current = value;
      for (const listener of [...listeners]) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

/** Returns the store's value, and renders again when it changes. */
export function useStore<T>(store: Pick<Store<T>, "get" | "subscribe">): T {
  const [, refresh] = useReducer<number, void>((renders) => renders + 1, 0);
  const value = store.get();
  useLayoutEffect(() => {
    // A child's effect runs before this one, and may have changed the store already.
    if (store.get() !== value) refresh();
    return store.subscribe(refresh);
  }, [store, value]);
  return value;
}
