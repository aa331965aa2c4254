// Keeps one whole version of the site for use offline. A newer one is installed beside it, and takes over only
// when no page of the old one is left, or when the only one asks: see offline.ts.

import { clientsClaim, registerQuotaErrorCallback } from "workbox-core";
import { type PrecacheEntry, precacheAndRoute } from "workbox-precaching";

/** The site's builder puts this before the script: every file, with a hash that its download must have. */
declare const FILES: PrecacheEntry[];

declare const self: {
  registration: { scope: string };
  clients: {
    matchAll(options: { includeUncontrolled: true }): Promise<{ url: string; postMessage(word: string): void }[]>;
  };
  skipWaiting(): Promise<void>;
};

const pages = async () =>
  (await self.clients.matchAll({ includeUncontrolled: true })).filter(({ url }) =>
    url.startsWith(self.registration.scope),
  );

precacheAndRoute(FILES, { ignoreURLParametersMatching: [/./] });
clientsClaim();

registerQuotaErrorCallback(async () => {
  for (const page of await pages()) page.postMessage("full");
});

addEventListener("message", async ({ data }) => {
  if (data === "take over" && (await pages()).length === 1) await self.skipWaiting();
});
