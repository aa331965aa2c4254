import { useLayoutEffect, useState } from "preact/hooks";
import { apiUrl, problemOf, request } from "../lib/api";
import type { LinkParams } from "../lib/router";
import type { Problem } from "../lib/types";

const CACHE_SIZE = 200;
const cache = new Map<string, unknown>();

/** Calls a route whose answer never changes, and remembers the answer. */
export async function ask<T>(path: string, query: LinkParams, signal: AbortSignal): Promise<T> {
  const url = apiUrl(path, query);
  if (cache.has(url)) return cache.get(url) as T;
  const data = await request<T>(path, { query, signal });
  cache.set(url, data);
  const [oldest = ""] = cache.keys();
  if (cache.size > CACHE_SIZE) cache.delete(oldest);
  return data;
}

export interface Answer<T> {
  data?: T;
  problem?: Problem;
  retry(): void;
}

/** Asks a route, unless `path` is false. When the question changes, the old one is dropped, which stops its search. */
export function useAnswer<T>(path: string | false, query: LinkParams = {}): Answer<T> {
  const url = path ? apiUrl(path, query) : "";
  const [tries, setTries] = useState(0);
  const [last, setLast] = useState<{ url: string; data?: T; problem?: Problem }>();

  useLayoutEffect(() => {
    if (!path) return undefined;
    const asking = new AbortController();
    ask<T>(path, query, asking.signal).then(
      (data) => asking.signal.aborted || setLast({ url, data }),
      (error) => asking.signal.aborted || setLast({ url, problem: problemOf(error) }),
    );
    return () => {
      asking.abort();
      setLast(undefined);
    };
  }, [url, tries]);

  const { data = cache.get(url) as T | undefined, problem } = last?.url === url ? last : {};
  return { data, problem, retry: () => setTries(tries + 1) };
}
