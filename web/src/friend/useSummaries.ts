import { useLayoutEffect, useState } from "preact/hooks";
import { problemOf } from "../lib/api";
import type { Problem } from "../lib/types";
import { delivered, outbox } from "./outbox";
import { peekAtRoom, type Room } from "./rooms";
import type { Seat } from "./seats";

const REFRESH_MS = 30_000;

export interface Summary {
  room?: Room;
  problem?: Problem;
}

/** Keeps each seat's room fresh, by its secret, while the tab is in sight. It never counts as being in a room. */
export function useSummaries(held: Seat[]): ReadonlyMap<string, Summary> {
  const [summaries, setSummaries] = useState(new Map<string, Summary>());
  const secrets = held.map(({ secret }) => secret).sort();
  useLayoutEffect(() => {
    const shown = new AbortController();
    const { signal } = shown;
    const asking = new Set<string>();
    const note = (secret: string, summary: Summary) => setSummaries((all) => new Map(all).set(secret, summary));

    async function refresh({ room: id, secret }: Seat) {
      if (asking.has(secret)) return;
      asking.add(secret);
      try {
        note(secret, { room: await peekAtRoom(id, secret, signal) });
      } catch (error) {
        if (!signal.aborted) note(secret, { problem: problemOf(error) });
      }
      asking.delete(secret);
    }
    const refreshInSight = () => document.hidden || held.forEach(refresh);

    held.forEach(refresh);
    const timer = setInterval(refreshInSight, REFRESH_MS);
    document.addEventListener("visibilitychange", refreshInSight, { signal });
    const unsubscribe = delivered.subscribe(() => {
      const answer = delivered.get();
      if (answer) note(answer.secret, { room: answer.room });
    });
    // Another tab may be the one that delivers a move.
    const stopFollowingOutbox = outbox.subscribe(() => held.forEach(refresh));
    return () => {
      shown.abort();
      stopFollowingOutbox();
      clearInterval(timer);
      unsubscribe();
    };
  }, [secrets.join()]);
  return summaries;
}
