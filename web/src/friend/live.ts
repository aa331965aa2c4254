// Follows a room over server-sent events, through lost connections and restarts of the server.

import { ApiError, apiUrl, reportTrouble, type Trouble } from "../lib/api";
import { backoff, sleep } from "../lib/patience";
import type { Problem } from "../lib/types";
import { arrived, isPassing, isPassingInPlay, peekAtRoom, type Room, roomPath, seatHeaders } from "./rooms";

/** The server pings every 15 seconds, so this much silence is a dead connection. */
const SILENCE_MS = 40_000;
/** A browser allows six connections to a host over all its tabs, so a tab hidden this long gives its own up. */
const HIDDEN_MS = 120_000;
/** It then peeks this often. The player counts as away, as the opponent is told. */
const POLL_MS = 45_000;

interface Subscription {
  id: string;
  secret?: string;
  /** `fresh` marks the first state of a new connection, which stands whatever came before it. */
  onRoom(room: Room, fresh: boolean): void;
}

/** Reads the stream until it ends. EventSource would do, if it could send the seat's header. */
async function listen({ id, secret, onRoom }: Subscription, connection: AbortController) {
  const hangUp = () => connection.abort();
  let watchdog = setTimeout(hangUp, SILENCE_MS);
  try {
    const url = apiUrl(`${roomPath(id)}/events`);
    const response = await fetch(url, { headers: seatHeaders(secret), signal: connection.signal, cache: "no-store" });
    if (!response.ok || !response.body) throw new ApiError((await response.json()) as Problem);
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let unread = "";
    let fresh = true;
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      clearTimeout(watchdog);
      watchdog = setTimeout(hangUp, SILENCE_MS);
      const events = (unread + chunk.value).split("\n\n");
      unread = events.pop() ?? "";
      for (const lines of events.map((event) => event.split("\n"))) {
        const data = lines.find((line) => line.startsWith("data:"));
        if (!data || !lines.includes("event: room")) continue;
        onRoom(arrived(JSON.parse(data.slice("data:".length)) as Room), fresh);
        fresh = false;
      }
    }
  } finally {
    clearTimeout(watchdog);
  }
}

/** Reports every state of a room until the signal is aborted. It rejects only when the server refuses for good. */
export async function followRoom(subscription: Subscription, signal: AbortSignal) {
  let connection = new AbortController();
  let failures = 0;
  let passing = isPassing;
  let dozing = false;
  let dozeTimer: ReturnType<typeof setTimeout> | undefined;

  function doze(on: boolean) {
    if (dozing !== on) connection.abort();
    dozing = on;
  }
  function watchVisibility() {
    clearTimeout(dozeTimer);
    if (document.hidden) dozeTimer = setTimeout(() => doze(true), HIDDEN_MS);
    else doze(false);
  }
  function onRoom(room: Room, fresh: boolean) {
    failures = 0;
    passing = isPassingInPlay;
    reportTrouble(subscription, undefined);
    subscription.onRoom(room, fresh);
  }

  watchVisibility();
  document.addEventListener("visibilitychange", watchVisibility, { signal });
  // A change of network leaves the old connection hanging, with no error.
  for (const change of ["online", "offline"]) addEventListener(change, () => connection.abort(), { signal });
  signal.addEventListener("abort", () => connection.abort());

  try {
    while (!signal.aborted) {
      connection = new AbortController();
      try {
        if (dozing) {
          onRoom(await peekAtRoom(subscription.id, subscription.secret, connection.signal), true);
          await sleep(POLL_MS, connection.signal);
        } else {
          await listen({ ...subscription, onRoom }, connection);
        }
      } catch (error) {
        const refusal = error instanceof ApiError ? error.problem : undefined;
        if (refusal?.code && !passing(refusal)) throw error;
        // One failure is no news: the next try nearly always works.
        if (failures > 0) reportTrouble(subscription, troubleOf(refusal));
      }
      // The spread keeps a restarted server from meeting all its players at one instant.
      await sleep(backoff(failures++) * (0.5 + Math.random() / 2));
    }
  } finally {
    clearTimeout(dozeTimer);
    reportTrouble(subscription, undefined);
  }
}

function troubleOf(refusal?: Problem): Trouble {
  if (!refusal) return "unreachable";
  if (refusal.code === "too_many_streams") return "crowded";
  return refusal.status === 429 || refusal.code === "busy" ? "busy" : "failing";
}
