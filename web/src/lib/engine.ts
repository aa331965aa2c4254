// The transport of the static site: questions go to the Go engine, in a Web Worker.

import type { EngineTrouble, FromWorker, Site, ToWorker } from "./site";
import { createStore } from "./store";

export type EngineAnswer = { status: number; data: unknown } | { trouble: EngineTrouble };

/** How long a question may wait before it is told that a download is why. Most don't need that download. */
const NOTICE_MS = 500;

export const engineReady = createStore(false);
const delay = createStore<EngineTrouble | undefined>(undefined);
const pending = new Map<number, (answer: EngineAnswer) => void>();
let worker: Worker | undefined;
let lastId = 0;

const post = (message: ToWorker) => worker?.postMessage(message);

/** The next question starts a new worker. */
function stop(trouble: EngineTrouble) {
  worker?.terminate();
  worker = undefined;
  delay.set(undefined);
  for (const settle of pending.values()) settle({ trouble });
}

function receive({ data: message }: MessageEvent<FromWorker>) {
  if ("ready" in message) engineReady.set(true);
  else if ("delay" in message) delay.set(message.delay ?? undefined);
  else if ("stopped" in message) stop(message.stopped);
  else pending.get(message.id)?.({ status: message.status, data: JSON.parse(message.body) });
}

export function startEngine(site: Site) {
  if (worker) return;
  worker = new Worker(site.worker);
  worker.onmessage = receive;
  worker.onerror = () => stop("download"); // The worker reports its own faults, so this is its script that didn't come.
  const files = Object.entries(site.files).map(([name, url]) => [name, new URL(url, location.href).href]);
  post({ files: Object.fromEntries(files) });
}

/** Asks once. An abort stops the search, and rejects with the signal's reason. */
export async function askEngine(
  site: Site,
  url: string,
  signal: AbortSignal | undefined,
  onDelay: (trouble: EngineTrouble | undefined) => void,
): Promise<EngineAnswer> {
  if (url in site.answers) return { status: 200, data: structuredClone(site.answers[url]) };
  startEngine(site);
  const id = ++lastId;
  const watch = setInterval(() => onDelay(delay.get()), NOTICE_MS);
  let abort = () => {};
  try {
    return await new Promise((resolve, reject) => {
      abort = () => {
        post({ cancel: id });
        reject(signal?.reason);
      };
      signal?.addEventListener("abort", abort);
      pending.set(id, resolve);
      post({ id, url });
    });
  } finally {
    pending.delete(id);
    clearInterval(watch);
    signal?.removeEventListener("abort", abort);
  }
}
