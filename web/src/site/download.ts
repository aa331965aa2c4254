import { decompress } from "fzstd";
import { backoff, sleep } from "../lib/patience";
import type { EngineTrouble } from "../lib/site";

/** A download that takes longer than this is worth a word. */
const SLOW_MS = 3000;
/** One that brings nothing for this long is lost. */
const SILENT_MS = 20_000;

async function attempt(url: string, cache: RequestCache): Promise<Uint8Array<ArrayBuffer> | EngineTrouble> {
  const lost = new AbortController();
  let watchdog = setTimeout(() => lost.abort(), SILENT_MS);
  const chunks: BlobPart[] = [];
  try {
    const response = await fetch(url, { cache, signal: lost.signal });
    // A file's name holds a hash of its content, so a newer site doesn't have it.
    if (!response.ok || !response.body) return response.status === 404 ? "outdated" : "download";
    const keep = (chunk: BlobPart) => {
      chunks.push(chunk);
      clearTimeout(watchdog);
      watchdog = setTimeout(() => lost.abort(), SILENT_MS);
    };
    await response.body.pipeTo(new WritableStream({ write: keep }));
  } catch {
    return "download";
  } finally {
    clearTimeout(watchdog);
  }
  try {
    // Whatever the host does, a file is Zstandard inside gzip, whose checksum finds any damage.
    const checked = new Blob(chunks).stream().pipeThrough(new DecompressionStream("gzip"));
    return decompress(new Uint8Array(await new Response(checked).arrayBuffer())) as Uint8Array<ArrayBuffer>;
  } catch (error) {
    return error instanceof RangeError ? "memory" : "damaged";
  }
}

/** Fetches and unpacks a file. It tries until it has it, and reports what holds it up. */
export async function download(url: string, report: (trouble: EngineTrouble) => void) {
  const slow = setTimeout(() => report("downloading"), SLOW_MS);
  for (let failures = 0; ; failures++) {
    const file = await attempt(url, failures > 0 ? "reload" : "default");
    clearTimeout(slow);
    if (typeof file !== "string") return file;
    report(file);
    await sleep(backoff(failures));
  }
}
