import { useLayoutEffect } from "preact/hooks";
import { troubles } from "../lib/api";
import { sleep } from "../lib/patience";
import { useStore } from "../lib/store";
import { useWork } from "../lib/useWork";
import { forgetMove, isOnItsWay, outbox } from "./outbox";
import type { Room } from "./rooms";

/** Nearly every move is acknowledged sooner, and saying "not sent" each time would only flicker. */
const LATE_MS = 1000;

/** A seat's move that the server hasn't acknowledged: `played` and perhaps `late`, or else `refused`. */
export function useUnsentMove(room: Room, secret: string | undefined) {
  const move = useStore(outbox).find((unsent) => unsent.secret === secret);
  const played = move && isOnItsWay(move, room) ? move.played : undefined;
  const troubled = useStore(troubles).size > 0;
  const { data: slow } = useWork(played && `${move?.epoch} ${move?.number}`, (signal) =>
    sleep(LATE_MS, signal).then(() => true),
  );

  // A refusal is shown for as long as the player stays with this round.
  useLayoutEffect(
    () => (move?.refused ? () => forgetMove(move) : undefined),
    [move?.refused, move?.number, room.round],
  );
  return { played, late: !!played && (troubled || !!slow), refused: move?.refused };
}
