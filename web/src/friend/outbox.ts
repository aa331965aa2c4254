// A move is stored before it is sent, and until the server has it. Every open tab sends what is stored, whatever it
// shows: a move carries its place in the game, so it can't count twice.

import { problemOf } from "../lib/api";
import { unionBy } from "../lib/merge";
import { createSlot, isRecord } from "../lib/storage";
import { createStore } from "../lib/store";
import type { PlayedMove } from "../lib/types";
import { isSecret, type Room, sendMove } from "./rooms";

export interface UnsentMove {
  room: string;
  secret: string;
  epoch: number;
  number: number;
  played: PlayedMove;
  /** The code of the server's refusal. The move is then kept only until the player has been told. */
  refused?: string;
}

const isPlayed = (value: unknown) =>
  isRecord(value) &&
  typeof value.move === "string" &&
  (value.flings === undefined || (Array.isArray(value.flings) && value.flings.every(isRecord)));

const isUnsent = (value: unknown): value is UnsentMove =>
  isRecord(value) &&
  typeof value.room === "string" &&
  isSecret(value.secret) &&
  Number.isInteger(value.epoch) &&
  Number.isInteger(value.number) &&
  isPlayed(value.played);

/** It holds at most one move for each seat. */
export const outbox = createSlot<UnsentMove[]>(
  "unsent",
  1,
  (data) => (Array.isArray(data) ? data.filter(isUnsent) : []),
  unionBy(({ secret }) => secret),
);

/** The server's latest answer to a move, which may come before the stream's news of it. */
export const delivered = createStore<{ secret: string; room: Room } | undefined>(undefined);

const idOf = ({ secret, epoch, number, played }: UnsentMove) => `${secret} ${epoch} ${number} ${played.move}`;

/** Whether a move is still on its way to the position that the room shows. */
export const isOnItsWay = (move: UnsentMove, { epoch, status, position }: Room) =>
  !move.refused && status === "playing" && move.epoch === epoch && move.number === position.moves.length + 1;

export function postMove({ id, epoch, position }: Room, secret: string, played: PlayedMove) {
  const move = { room: id, secret, epoch, number: position.moves.length + 1, played };
  outbox.update((all) => [...all.filter((other) => other.secret !== secret), move]);
}

export function forgetMove(move: UnsentMove) {
  outbox.update((all) => all.filter((other) => idOf(other) !== idOf(move)));
}

async function deliver(move: UnsentMove, signal: AbortSignal) {
  const { room, secret, epoch, number, played } = move;
  try {
    delivered.set({ secret, room: await sendMove(room, secret, { epoch, number, move: played.move }, signal) });
    forgetMove(move);
  } catch (error) {
    if (signal.aborted) return;
    const { code } = problemOf(error);
    outbox.update((all) => all.map((other) => (idOf(other) === idOf(move) ? { ...other, refused: code } : other)));
  }
}

/** Sends the stored moves, and each later one, for as long as the page is open. */
export function deliverMoves() {
  const sending = new Map<string, AbortController>();
  function followOutbox() {
    const due = new Map(outbox.get().flatMap((move) => (move.refused ? [] : [[idOf(move), move] as const])));
    for (const [id, attempt] of sending) {
      if (due.has(id)) continue;
      attempt.abort();
      sending.delete(id);
    }
    for (const [id, move] of due) {
      if (sending.has(id)) continue;
      const attempt = new AbortController();
      sending.set(id, attempt);
      deliver(move, attempt.signal);
    }
  }
  followOutbox();
  outbox.subscribe(followOutbox);
}
