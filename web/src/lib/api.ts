import { askEngine } from "./engine";
import { backoff, sleep } from "./patience";
import type { LinkParams } from "./router";
import { type EngineTrouble, site } from "./site";
import { isRecord } from "./storage";
import { createStore } from "./store";
import type { Problem } from "./types";

/** A refusal by the server, which trying again would not change. */
export class ApiError extends Error {
  constructor(readonly problem: Problem) {
    super(problem.detail);
  }
}

export type Trouble = "unreachable" | "busy" | "failing" | "crowded" | EngineTrouble;

/** What each request that is being retried last ran into. The shell shows it. */
export const troubles = createStore<ReadonlyMap<object, Trouble>>(new Map());

export function reportTrouble(source: object, trouble: Trouble | undefined) {
  if (troubles.get().get(source) === trouble) return;
  const next = new Map(troubles.get());
  if (trouble) next.set(source, trouble);
  else next.delete(source);
  troubles.set(next);
}

export interface RequestOptions {
  query?: LinkParams;
  /** Sent as JSON, in a POST. It may be sent more than once. */
  body?: unknown;
  /** The `text` parameter, where it may be too long for an address. A server gets it as the body of a POST. */
  text?: Uint8Array<ArrayBuffer>;
  headers?: Record<string, string>;
  signal?: AbortSignal;
  /** Milliseconds after which a silent connection counts as lost. */
  patience?: number;
  /** Keep trying after any error that isn't the request's own fault. It is for cheap questions that a screen needs. */
  insist?: boolean;
  /** Keep trying after the errors that this picks out. */
  passing?(problem: Problem): boolean;
}

/** A little over the server's own limit on a search. */
const SEARCH_PATIENCE = 40_000;

/** Returns the answer's status and JSON, or nothing when no whole answer came. */
async function send(url: string, { body, text, headers, signal, patience = SEARCH_PATIENCE }: RequestOptions) {
  const attempt = new AbortController();
  const abort = () => attempt.abort();
  const timer = setTimeout(abort, patience);
  signal?.addEventListener("abort", abort);
  try {
    const response = await fetch(url, {
      signal: attempt.signal,
      headers: body === undefined ? headers : { "Content-Type": "application/json", ...headers },
      ...(body !== undefined && { method: "POST", body: JSON.stringify(body) }),
      ...(text && { method: "POST", body: text }),
    });
    const isJson = response.headers.get("Content-Type")?.includes("json");
    return { status: response.status, data: (isJson ? await response.json() : undefined) as unknown };
  } catch {
    return undefined;
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }
}

export function apiUrl(path: string, query: LinkParams = {}): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]));
  return `api/v1/${path}${given.length > 0 ? `?${new URLSearchParams(given)}` : ""}`;
}

/** The engine takes an address of any length. The bytes stay as they are, since it knows their encodings. */
function withText(url: string, text?: Uint8Array): string {
  if (!text) return url;
  const escaped = Array.from(text, (byte) => `%${byte.toString(16).padStart(2, "0")}`).join("");
  return `${url}${url.includes("?") ? "&" : "?"}text=${escaped}`;
}

/** The statuses that blame the request itself: it is malformed, or too long. */
const BAD_REQUEST = [400, 413, 414, 431];

const SERVER_ONLY = /^(rooms|hosting)\b/;
const NO_SERVER: Problem = { status: 404, code: "no_server", detail: "this site has no server" };

type Try<T> = { done: T } | { trouble: Trouble };

/** Tries until it is done, and says in `troubles` what it runs into meanwhile. */
async function keepTrying<T>(
  attempt: (report: (trouble?: Trouble) => void) => Promise<Try<T>>,
  signal?: AbortSignal,
): Promise<T> {
  const source = {};
  try {
    for (let failures = 0; ; failures++) {
      signal?.throwIfAborted();
      const outcome = await attempt((trouble) => reportTrouble(source, trouble));
      signal?.throwIfAborted();
      if ("done" in outcome) return outcome.done;
      reportTrouble(source, outcome.trouble);
      await sleep(backoff(failures), signal);
    }
  } finally {
    reportTrouble(source, undefined);
  }
}

/**
 * Calls a route under api/v1: on the server or, on the static site, in the engine. While the server is unreachable or busy, it says so in `troubles` and
 * keeps trying. It rejects with an ApiError when refused, and with the signal's reason when aborted.
 */
export function request<T>(path: string, options: RequestOptions = {}): Promise<T> {
  const url = apiUrl(path, options.query);
  return keepTrying<T>(async (report) => {
    const answer =
      site && !SERVER_ONLY.test(path)
        ? await askEngine(site, withText(url, options.text), options.signal, report)
        : await send(url, options);
    // A plain host has no such route, and a page that is offline can't tell.
    const isPlainHost = answer
      ? "status" in answer && answer.status < 429 && !(answer.status === 200 && answer.data)
      : !options.insist;
    if (site && path === "hosting" && isPlainHost) throw new ApiError(NO_SERVER);
    if (!answer) return { trouble: "unreachable" };
    if ("trouble" in answer) return answer;
    const { status, data } = answer;
    if (status === 204 || (status < 300 && data)) return { done: data as T };

    // Anything that isn't our own problem object comes from a proxy in between.
    const own = isRecord(data) && data.code ? (data as unknown as Problem) : undefined;
    if (own ? own.code === "busy" : status === 429) return { trouble: "busy" };
    if (!own && (status < 400 || status >= 500)) return { trouble: "unreachable" };
    const problem = own ?? { status, code: "http", detail: `HTTP ${status}` };
    if (options.insist ? !BAD_REQUEST.includes(status) : options.passing?.(problem)) return { trouble: "failing" };
    throw new ApiError({ ...problem, subject: path.split("/")[0] });
  }, options.signal);
}

/** Resolves once the page itself can be fetched, so that a reload would not end on the browser's error page. */
export function pageReachable(signal: AbortSignal): Promise<void> {
  return keepTrying(async () => {
    const answer = await send(location.pathname, { signal, patience: 10_000 });
    return answer?.status === 200 ? { done: undefined } : { trouble: "unreachable" };
  }, signal);
}

/** Returns the problem behind anything that `request` rejected with. */
export const problemOf = (error: unknown): Problem =>
  error instanceof ApiError ? error.problem : { status: 0, code: "page", detail: String(error) };
