// Lets the tests that hold or script the server's answers, with page.route, do the same to the engine's.

import type { BrowserContext } from "@playwright/test";
import type { Host } from "./host";

/** Shows each question to the network first. Unless a route answers it there, the real engine does. */
function tapWorkers() {
  const post = Worker.prototype.postMessage as (this: Worker, message: unknown) => void;
  const dropped = new Map<number, AbortController>();
  Worker.prototype.postMessage = async function (this: Worker, message: { id: number; url?: string; cancel?: number }) {
    if (message.cancel) dropped.get(message.cancel)?.abort();
    // A whole file makes an address that is too long for the network.
    if (!message.url || message.url.length > 8000) return post.call(this, message);
    const { id } = message;
    const { signal } = dropped.set(id, new AbortController()).get(id) as AbortController;
    const response = await fetch(message.url, { signal }).catch(() => undefined);
    const body = await response?.text().catch(() => undefined);
    if (signal.aborted) return;
    if (!response || response.headers.has("Question"))
      post.call(this, { id, url: response?.headers.get("Question") ?? message.url });
    else this.dispatchEvent(new MessageEvent("message", { data: { id, status: response.status, body } }));
  };
  // These tests aren't about the copy for use offline, and it would hide requests from their routes.
  Reflect.deleteProperty(Navigator.prototype, "serviceWorker");
}

export const tap = (context: BrowserContext) => context.addInitScript(tapWorkers);

/** Has the host hand back a question that no route answered, and pass the tests' own to the server. */
export function handQuestionsBack(host: Host, serverUrl: string) {
  const notFound = host.fallback;
  host.fallback = (request, response) => {
    const path = request.url ?? "";
    const question = path.slice(new URL(host.url).pathname.length);
    if (path.startsWith("/api/")) response.writeHead(307, { Location: serverUrl + path }).end();
    else if (/^api\/v1\/(?!hosting)/.test(question)) response.writeHead(204, { Question: question }).end();
    else notFound(request, response);
  };
}
