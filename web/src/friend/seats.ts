// The seats that this browser holds, and the links that lead to them.

import { isGameId } from "../board/games";
import { keepChoice, unionBy } from "../lib/merge";
import { href, type Route } from "../lib/router";
import { createSlot, isRecord, keepStorage } from "../lib/storage";
import type { GameId } from "../lib/types";
import { outbox } from "./outbox";
import { type Hosting, isSecret, type Room } from "./rooms";

export interface Seat {
  room: string;
  game: GameId;
  secret: string;
}

const isSeat = (value: unknown): value is Seat =>
  isRecord(value) && typeof value.room === "string" && isGameId(value.game) && isSecret(value.secret);

/** The most recently opened comes first. None is ever dropped unasked: it may be the only key to a game. */
export const seats = createSlot<Seat[]>(
  "seats",
  1,
  (data) => (Array.isArray(data) ? data.filter(isSeat) : []),
  unionBy(({ secret }) => secret),
);

/** The name that was last given. */
export const ownName = createSlot<string>("name", 1, (data) => (typeof data === "string" ? data : ""), keepChoice);

export function keepSeat(seat: Seat) {
  keepStorage();
  seats.update((all) => [seat, ...all.filter(({ secret }) => secret !== seat.secret)]);
}

export function dropSeat(secret: string) {
  seats.update((all) => all.filter((seat) => seat.secret !== secret));
  outbox.update((all) => all.filter((move) => move.secret !== secret));
}

/** The secrets held for a room, in an order that opening them doesn't change. */
const secretsIn = (id?: string) =>
  seats
    .get()
    .filter(({ room }) => room === id)
    .map(({ secret }) => secret)
    .sort();

/** Where this browser holds both seats of a room, a link tells them apart by a number, and not by their secrets. */
function seatNumber(id: string, secret?: string): number | undefined {
  const held = secretsIn(id);
  return (held.length > 1 && held.indexOf(secret ?? "") + 1) || undefined;
}

/** The secret for a route's room: the link's, else its history entry's, which outlives blocked storage, else a stored one. */
export function secretFor({ params, state }: Route): string | undefined {
  const numbered = secretsIn(params.room)[Number(params.as) - 1];
  const latest = seats.get().find(({ room }) => room === params.room);
  return [params.seat, numbered, isRecord(state) && state.seat, latest?.secret].find(isSecret);
}

export const linkToSeat = ({ room, game, secret }: Seat) =>
  href("friend", { game, room, as: seatNumber(room, secret) });

/** The link to the review of one of a room's games, which keeps the room in sight. */
export const roomReviewLink = ({ id, game }: Room, secret: string | undefined, pos: string, side?: number) =>
  href("review", { game, side: side || undefined, pos, room: id, as: seatNumber(id, secret) });

export const roomLink = ({ id, game }: Pick<Room, "id" | "game">, seat?: string) =>
  href("friend", { game, room: id, seat });

/** A room's whole address, for another device. With a secret, it is the private seat link. */
export function roomAddress(room: Room, hosting: Hosting, secret?: string): string {
  const base = hosting.url ? hosting.url.replace(/\/?$/, "/") : location.origin + location.pathname;
  return base + roomLink(room, secret);
}
