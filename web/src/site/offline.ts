// The static site's copy for use offline, and its updates.

import { engineReady } from "../lib/engine";
import { sleep } from "../lib/patience";
import { site } from "../lib/site";
import { createStore } from "../lib/store";

export type OfflineState = "saving" | "ready" | "updated" | "failed" | "full" | "unavailable";

export const offlineState = createStore<OfflineState>("saving");

/** A change of state that the player hasn't been told of. */
export const offlineNews = createStore<OfflineState | undefined>(undefined);

/** Shows the browser's offer to install the app, where it has one. */
export const installOffer = createStore<(() => void) | undefined>(undefined);

/** The copy waits for the engine and then this long, so that it doesn't slow the first reply. */
const HEAD_START_MS = 2000;

function announce(state: OfflineState) {
  if (state !== offlineState.get()) offlineNews.set(state);
  offlineState.set(state);
}

/** Only the first copy is news. After it the site works offline, whether an update comes or fails. */
function follow({ installing, active }: ServiceWorkerRegistration) {
  installing?.addEventListener("statechange", () => {
    if (active) return;
    if (installing.state === "activated") announce("ready");
    else if (installing.state === "redundant" && ["saving", "failed"].includes(offlineState.get())) announce("failed");
  });
}

async function save() {
  try {
    const registration = await navigator.serviceWorker.register("sw.js");
    registration.onupdatefound = () => follow(registration);
    follow(registration);
    if (registration.active) await registration.update();
  } catch (error) {
    if (error instanceof DOMException && error.name === "SecurityError") offlineState.set("unavailable");
    else if (offlineState.get() === "saving") announce("failed");
  }
}

export async function keepOffline() {
  addEventListener("beforeinstallprompt", (event) => {
    installOffer.set(() => {
      installOffer.set(undefined);
      (event as Event & { prompt(): void }).prompt();
    });
  });
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  if (!navigator.serviceWorker) return offlineState.set("unavailable");
  const own = registration?.scope === new URL(".", location.href).href ? registration : undefined;
  if (own?.active) {
    offlineState.set("ready");
    own.active.postMessage(site?.version);
  }
  navigator.serviceWorker.oncontrollerchange = () => offlineState.get() === "ready" && offlineState.set("updated");
  navigator.serviceWorker.onmessage = ({ data }) => data === "full" && !own?.active && announce("full");
  await new Promise((resolve) => (engineReady.get() ? resolve(true) : engineReady.subscribe(() => resolve(true))));
  await sleep(HEAD_START_MS);
  addEventListener("online", save);
  await save();
}
