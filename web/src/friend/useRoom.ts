import { useLayoutEffect, useState } from "preact/hooks";
import { problemOf } from "../lib/api";
import { learnPosition } from "../lib/positions";
import type { Problem } from "../lib/types";
import { followRoom } from "./live";
import type { Room } from "./rooms";

/** The newest state of a room, and a way to apply the state that a request returned. */
export function useRoom(id: string, secret: string | undefined) {
  const [room, setRoom] = useState<Room>();
  const [problem, setProblem] = useState<Problem>();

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
    return () => following.abort();
  }, [id, secret]);

  return { room, problem, applyAnswer: (next: Room) => apply(next, 1) };
}
