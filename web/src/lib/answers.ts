// Routes whose answers never change, and the cache of those answers.

import { apiUrl, type RequestOptions, request } from "./api";
import type { LinkParams } from "./router";
import { type Outcome, useWork } from "./useWork";

const CACHE_SIZE = 1000;
const cache = new Map<string, unknown>();

export const recall = <T>(path: string, query: LinkParams) => cache.get(apiUrl(path, query)) as T | undefined;

export function remember<T>(path: string, query: LinkParams, answer: T): T {
  cache.set(apiUrl(path, query), answer);
  const [oldest = ""] = cache.keys();
  if (cache.size > CACHE_SIZE) cache.delete(oldest);
  return answer;
}

type Insistence = Pick<RequestOptions, "insist">;

export const ask = async <T>(
  path: string,
  query: LinkParams,
  signal: AbortSignal,
  options: Insistence = {},
): Promise<T> => recall<T>(path, query) ?? remember(path, query, await request<T>(path, { ...options, query, signal }));

/** Asks a route, unless `path` is false. When the question changes, the old one is dropped, which stops its search. */
export function useAnswer<T>(path: string | false, query: LinkParams = {}, options: Insistence = {}): Outcome<T> {
  const outcome = useWork(path && apiUrl(path, query), (signal) => ask<T>(path || "", query, signal, options));
  return { ...outcome, data: outcome.data ?? (path ? recall<T>(path, query) : undefined) };
}
