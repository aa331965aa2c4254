import { useLayoutEffect, useState } from "preact/hooks";
import { problemOf } from "./api";
import type { Problem } from "./types";

export interface Outcome<T> {
  data?: T;
  problem?: Problem;
  retry(): void;
}

type Work<T> = (signal: AbortSignal, report: (data: T) => void) => Promise<T>;

/** Does the work that `key` names, if any. A new key aborts it. The work may `report` what it has so far. */
export function useWork<T>(key: string | false | undefined, work: Work<T>): Outcome<T> {
  const [tries, setTries] = useState(0);
  const [last, setLast] = useState<{ key: string; data?: T; problem?: Problem }>();
  useLayoutEffect(() => {
    if (!key) return undefined;
    const working = new AbortController();
    const { signal } = working;
    const report = (data: T) => signal.aborted || setLast({ key, data });
    const fail = (error: unknown) => signal.aborted || setLast((old) => ({ ...old, key, problem: problemOf(error) }));
    work(signal, report).then(report, fail);
    return () => {
      working.abort();
      setLast(undefined);
    };
  }, [key, tries]);
  return { ...(last?.key === key ? last : {}), retry: () => setTries(tries + 1) };
}
