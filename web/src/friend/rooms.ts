// The server's routes for games between friends. A room has two seats, and a series of games.

import { request } from "../lib/api";
import type { GameId, Position, Problem, Result, Side } from "../lib/types";

export type OfferKind = "draw" | "takeback" | "rematch";
export type Pace = "live" | "days";

const [MINUTE, DAY] = [60, 86_400];

/** In seconds: the absence after which the server allows a claim, and the time limits that the page offers. */
export const PACES = {
  live: { absence: 10 * MINUTE, limits: [MINUTE, 3 * MINUTE, 10 * MINUTE] },
  days: { absence: 7 * DAY, limits: [DAY, 3 * DAY, 7 * DAY] },
};

export interface Offer {
  kind: OfferKind;
  side: Side;
}

export interface Player {
  side: Side;
  name: string;
  joined: boolean;
  connected: boolean;
  wins: number;
}

export interface Room {
  id: string;
  game: GameId;
  pace: Pace;
  /** The time limit for a move, if there is one. */
  move_seconds?: number;
  /** Grows with every stored change. */
  version: number;
  /** Grows with every take-back and rematch, so that a late retry can't hit another position. */
  epoch: number;
  round: number;
  status: "waiting" | "playing" | "over";
  /** The viewer's side in this round, or 0 for a watcher. */
  you: Side | 0;
  players: [Player, Player];
  draws: number;
  watchers: number;
  position: Position;
  result: Result;
  ending?: Position["ending"] | "resignation" | "agreement" | "claim";
  offers?: Offer[];
  closed_offer?: Offer & { fate: "declined" | "withdrawn" | "lapsed" };
  /** Who may claim the game, why, and how soon. The page adds `at`, which is that moment by its own clock. */
  claim?: { side: Side; cause: "absence" | "time"; in_ms: number; at: number };
  history: { round: number; pos: string; result: Result; you?: Side | 0 }[];
  updated: string;
}

export interface Hosting {
  /** False when the server can't store games. */
  rooms: boolean;
  reach: "loopback" | "network" | "public";
  /** Where others reach the server, when that isn't the page's own address. */
  url?: string;
  max_name: number;
}

export type Action =
  { action: "resign" | "claim" | "cancel" } | { action: "offer" | "accept" | "decline" | "withdraw"; offer: OfferKind };

interface Seated {
  secret: string;
  room: Room;
}

export const playerOf = ({ players }: Room, side: Side) => players[side === 1 ? 0 : 1];

export const roomPath = (id: string) => `rooms/${encodeURIComponent(id)}`;

/** A secret goes into a header, so a damaged one must never get that far. */
export const isSecret = (value: unknown): value is string => typeof value === "string" && /^[\w-]+$/.test(value);

export const seatHeaders = (secret?: string) => (secret ? { Authorization: `Bearer ${secret}` } : undefined);

/** Whether an error is a mishap on the way, and not the server's word on the room or the request. */
export const isPassing = ({ status, code }: Problem) =>
  code !== "rooms_unavailable" && (status >= 500 || status === 429 || code === "not_found" || code === "http");

/** In a game that is under way, a server without its database is a mishap too: it keeps trying, or another answers. */
export const isPassingInPlay = (problem: Problem) => isPassing(problem) || problem.code === "rooms_unavailable";

/** Fixes the time of a room's claim, as the room arrives. */
export const arrived = (room: Room): Room =>
  room.claim ? { ...room, claim: { ...room.claim, at: Date.now() + room.claim.in_ms } } : room;

const patience = 10_000;

/** A static site that is offline can't tell whether it has a server, so it waits only for one that is `known`. */
export const fetchHosting = (known: boolean, signal: AbortSignal) =>
  request<Hosting>("hosting", { signal, patience, passing: isPassing, insist: known });

/** Fetches a room for a player who isn't looking at it, and so stays away. */
export const peekAtRoom = (id: string, secret: string | undefined, signal: AbortSignal) =>
  request<Room>(roomPath(id), {
    query: { peek: "true" },
    headers: seatHeaders(secret),
    signal,
    patience,
    passing: isPassing,
  }).then(arrived);

export const createRoom = (
  body: { game: GameId; side: Side | 0; name: string; pace: Pace; move_seconds: number },
  signal: AbortSignal,
) => request<Seated>("rooms", { body, signal, patience });

/** The page makes the secret, so that a retry after a lost answer gets the same seat. */
export const joinRoom = (id: string, body: { name: string; secret: string }) =>
  request<Seated>(`${roomPath(id)}/join`, { body, patience, passing: isPassing });

/** Sends a move until the server has played or refused it. */
export const sendMove = (
  id: string,
  secret: string,
  body: { epoch: number; number: number; move: string },
  signal: AbortSignal,
) =>
  request<Room>(`${roomPath(id)}/moves`, {
    body,
    headers: seatHeaders(secret),
    signal,
    patience,
    passing: isPassingInPlay,
  }).then(arrived);

export const sendAction = ({ id, epoch }: Room, secret: string | undefined, action: Action, signal?: AbortSignal) =>
  request<Room>(`${roomPath(id)}/actions`, {
    body: { ...action, epoch },
    headers: seatHeaders(secret),
    signal,
    patience,
  }).then(arrived);
