// Keeps the site for use offline.
//
// A new version takes over as soon as all of it is stored, and pages that are open go on undisturbed: a page names
// its assets by their hashes, and those stay until no page of its version is left.

import { cacheNames, clientsClaim, registerQuotaErrorCallback } from "workbox-core";
import { PrecacheController, type PrecacheEntry, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

/** The site's builder puts these before the script. Each file has a hash that its download must have. */
declare const FILES: PrecacheEntry[];
declare const VERSION: string;

declare const self: {
  registration: ServiceWorkerRegistration;
  clients: {
    matchAll(options: { includeUncontrolled: true }): Promise<{ url: string; postMessage(word: string): void }[]>;
  };
  skipWaiting(): Promise<void>;
};

const { registration } = self;

const pages = async () =>
  (await self.clients.matchAll({ includeUncontrolled: true })).filter(({ url }) => url.startsWith(registration.scope));

const precache = new PrecacheController();
precache.addToCacheList(FILES);
addEventListener("install", (event) => {
  self.skipWaiting();
  precache.install(event);
});
clientsClaim();

registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./] }));
// An older version's assets.
registerRoute(
  ({ url }) => url.href.startsWith(`${registration.scope}assets/`),
  async ({ request }) => (await caches.match(request, { cacheName: cacheNames.precache })) ?? fetch(request),
);

// Each page says its version when it opens. If it is of this one, and alone, the older files can go.
async function tidy(event: MessageEvent) {
  const isAlone = (await pages()).length === 1 && !registration.installing && !registration.waiting;
  if (event.data === VERSION && isAlone) await precache.activate(event);
}
addEventListener("message", (event) =>
  (event as MessageEvent & { waitUntil(work: unknown): void }).waitUntil(tidy(event)),
);

registerQuotaErrorCallback(async () => {
  for (const page of await pages()) page.postMessage("full");
});
