// The seats that this browser holds, and the links that lead to them.

import { isGameId } from "../board/games";
import { href, type Route } from "../lib/router";
import { createSlot, isRecord } from "../lib/storage";
import type { GameId } from "../lib/types";
import type { Hosting, Room } from "./rooms";

export interface Seat {
  room: string;
  game: GameId;
  secret: string;
}

/** A secret goes into a header, so a damaged one must never get that far. */
export const isSecret = (value: unknown): value is string => typeof value === "string" && /^[\w-]+$/.test(value);

const isSeat = (value: unknown): value is Seat =>
  isRecord(value) && typeof value.room === "string" && isGameId(value.game) && isSecret(value.secret);

/** The most recently opened comes first. None is ever dropped unasked: it may be the only key to a game. */
export const seats = createSlot<Seat[]>("seats", 1, (data) => (Array.isArray(data) ? data.filter(isSeat) : []));

/** The name that was last given. */
export const ownName = createSlot<string>("name", 1, (data) => (typeof data === "string" ? data : ""));

export function keepSeat(seat: Seat) {
  seats.update((all) => [seat, ...all.filter(({ secret }) => secret !== seat.secret)]);
}

export function dropSeat(secret: string) {
  seats.update((all) => all.filter((seat) => seat.secret !== secret));
}

/** The secret for a route's room: a seat link's, else its history entry's, which outlives blocked storage, else a stored one. */
export function secretFor({ params, state }: Route): string | undefined {
  const stored = seats.get().find(({ room }) => room === params.room);
  return [params.seat, isRecord(state) && state.seat, stored?.secret].find(isSecret);
}

export const roomLink = ({ id, game }: Pick<Room, "id" | "game">, seat?: string) =>
  href("friend", { game, room: id, seat });

/** A room's whole address, for another device. With a secret, it is the private seat link. */
export function roomAddress(room: Room, hosting: Hosting, secret?: string): string {
  const base = hosting.url ? hosting.url.replace(/\/?$/, "/") : location.origin + location.pathname;
  return base + roomLink(room, secret);
}
