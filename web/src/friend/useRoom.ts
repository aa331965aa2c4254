import { useLayoutEffect, useState } from "preact/hooks";
import { problemOf } from "../lib/api";
import { learnPosition } from "../lib/positions";
import type { Problem } from "../lib/types";
import { followRoom } from "./live";
import { delivered } from "./outbox";
import type { Room } from "./rooms";

/** The newest state of a room, and a way to apply the state that a request returned. */
export function useRoom(id: string, secret: string | undefined) {
  const [room, setRoom] = useState<Room>();
  const [problem, setProblem] = useState<Problem>();
  const [tries, setTries] = useState(0);
  const applyAnswer = (next: Room) => apply(next, 1);

  /** Events and answers can overtake each other, so the higher version wins. */
  function apply(next: Room, leastGain: number) {
    learnPosition(next.position);
    setRoom((current) => (!current || next.version - current.version >= leastGain ? next : current));
  }

  useLayoutEffect(() => {
    const following = new AbortController();
    // Presence changes no version, and a server restored from a backup may even have an older one.
    const onRoom = (next: Room, fresh: boolean) => apply(next, fresh ? Number.NEGATIVE_INFINITY : 0);
    followRoom({ id, secret, onRoom }, following.signal).catch((error) => setProblem(problemOf(error)));
    const unsubscribe = delivered.subscribe(() => {
      const answer = delivered.get();
      if (answer && answer.secret === secret) applyAnswer(answer.room);
    });
    return () => {
      following.abort();
      unsubscribe();
      setProblem(undefined);
    };
  }, [id, secret, tries]);

  return { room, problem, applyAnswer, retry: () => setTries(tries + 1) };
}

/** Puts a dot in the tab's title while the game needs the viewer, for those who wait in another tab. */
export function useDotInTitle(needed: boolean) {
  useLayoutEffect(() => {
    if (!needed) return undefined;
    document.title = `● ${document.title}`;
    return () => {
      document.title = document.title.replace("● ", "");
    };
  }, [needed]);
}
