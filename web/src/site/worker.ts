// The engine's Web Worker. The site's builder puts Go's own wasm_exec.js before it, and the other half is
// internal/front/wasm.

import type { EngineTrouble, FromWorker, Site, ToWorker } from "../lib/site";
import { download } from "./download";

declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

interface Engine {
  ask(id: number, target: string): void;
  cancel(id: number): void;
}

const tell = (message: FromWorker) => postMessage(message);

const delays = new Map<string, EngineTrouble>();
const tellDelay = () => tell({ delay: [...delays.values()].at(-1) ?? null });

async function fetchFile(url = "") {
  const file = await download(url, (trouble) => {
    delays.set(url, trouble);
    tellDelay();
  });
  delays.delete(url);
  tellDelay();
  return file;
}

/** Resolves after the messages that have arrived are read. Unlike a timer's, its delay has no minimum. */
function nextTurn() {
  return new Promise<void>((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

let engine: Engine | undefined;
/** The questions that came before the engine, and are still wanted. */
const early = new Map<number, string>();

async function run(files: Site["files"]) {
  if (typeof WebAssembly === "undefined" || typeof DecompressionStream === "undefined") return "unsupported";
  const engineHost = {
    nextTurn,
    download: (name: string) => fetchFile(files[name]),
    answer: (id: number, status: number, body: string) => tell({ id, status, body }),
    ready(ask: Engine["ask"], cancel: Engine["cancel"]) {
      engine = { ask, cancel };
      tell({ ready: true });
      queueMicrotask(() => {
        for (const [id, target] of early) ask(id, target);
      });
    },
  };
  Object.assign(globalThis, { engineHost });
  const go = new Go();
  const { instance } = await WebAssembly.instantiate(await fetchFile(files.engine), go.importObject);
  await go.run(instance);
  return "memory"; // The engine survives a panic, so it ends only when it can't get any.
}

/** A browser that is too old, or is told not to run WebAssembly, refuses to compile it. */
const stopFor = (error: unknown) =>
  tell({ stopped: error instanceof WebAssembly.CompileError ? "unsupported" : "memory" });

addEventListener("message", ({ data: message }: MessageEvent<ToWorker>) => {
  if ("files" in message) {
    run(message.files).then((stopped) => tell({ stopped }), stopFor);
  } else if ("cancel" in message) {
    early.delete(message.cancel);
    engine?.cancel(message.cancel);
  } else if (engine) {
    engine.ask(message.id, `/${message.url}`);
  } else {
    early.set(message.id, `/${message.url}`);
  }
});
addEventListener("error", (event) => {
  event.preventDefault();
  stopFor(event.error);
});
addEventListener("unhandledrejection", (event) => stopFor(event.reason));
