import { createHash } from "node:crypto";
import { cpSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { test as base, expect } from "./fixtures";
import { Host } from "./host";

/** Playwright's `test`, against the static site on a plain host of its own, with nothing in between. */
export const test = base.extend<{ host: Host }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = new Host();
    await host.start();
    await use(host);
    await host.stop();
  },
  baseURL: ({ host }, use) => use(host.url),
});

export const news = (page: Page) => page.locator(".news");

export const expectOfflineReady = (page: Page) =>
  expect(news(page)).toHaveText("Ready to play offline.", { timeout: 60_000 });

/** Writes a later version of the site, whose page has `data-version="2"`, and whose book has another name. */
export function nextVersion(from: string, folder: string): string {
  cpSync(from, folder, { recursive: true });
  const read = (name: string) => readFileSync(join(folder, name), "utf8");
  const before = read("index.html");
  const { version, files } = JSON.parse(/id="site">(.*)<\/script>/.exec(before)?.[1] ?? "");
  const book: string = files["connect4/book/book.bin"];
  renameSync(join(folder, book), join(folder, "assets/next-book.bin"));
  const change = (text: string) => text.replace(version, "next").replace(book, "assets/next-book.bin");
  const after = change(before).replace("<html", '<html data-version="2"');
  const hash = (text: string) => createHash("sha256").update(text).digest();
  const worker = change(read("sw.js"))
    .replace(hash(before).toString("base64"), hash(after).toString("base64"))
    .replace(hash(before).toString("hex", 0, 8), hash(after).toString("hex", 0, 8));
  writeFileSync(join(folder, "index.html"), after);
  writeFileSync(join(folder, "sw.js"), worker);
  return folder;
}

export interface Engine {
  ask(url: string): { id: number; answer: Promise<{ status: number; body: string }> };
  cancel(id: number): void;
}

/** Starts a worker of the test's own, as the page does, and gives it to the page's scripts as `engine`. */
export async function startEngine(page: Page) {
  const started = page.waitForEvent("worker");
  const engine = await page.evaluateHandle((): Engine => {
    const site = JSON.parse(document.getElementById("site")?.textContent ?? "");
    const worker = new Worker(site.worker);
    const files = Object.entries<string>(site.files).map(([name, url]) => [name, new URL(url, location.href).href]);
    worker.postMessage({ files: Object.fromEntries(files) });
    let id = 0;
    const waiting = new Map<number, (answer: { status: number; body: string }) => void>();
    worker.onmessage = ({ data }) => waiting.get(data.id)?.(data);
    return {
      ask(url) {
        worker.postMessage({ id: ++id, url });
        return { id, answer: new Promise((resolve) => waiting.set(id, resolve)) };
      },
      cancel: (cancel) => worker.postMessage({ cancel }),
    };
  });
  return { engine, worker: await started };
}
