// What the static site's builder tells the page, and what the page and the engine's worker tell each other.

export interface Site {
  version: string;
  worker: string;
  /** The address of each gzipped file: "engine", and the data that it asks for by name. */
  files: Record<string, string>;
  /** Answers by address, which let the board take a first move before the engine has come. */
  answers: Record<string, unknown>;
}

export type EngineTrouble = "downloading" | "download" | "damaged" | "outdated" | "memory" | "unsupported";

export type ToWorker = { files: Site["files"] } | { id: number; url: string } | { cancel: number };

export type FromWorker =
  | { ready: true }
  | { id: number; status: number; body: string }
  /** Why some answer is held up, or null when none is any more. */
  | { delay: EngineTrouble | null }
  | { stopped: EngineTrouble };

const description = document.getElementById("site")?.textContent;

/** Set on the static site, where the engine runs in the browser. */
export const site: Site | undefined = description ? JSON.parse(description) : undefined;
