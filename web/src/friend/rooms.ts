// The server's routes for games between friends. A room has two seats, and a series of games.

import { request } from "../lib/api";
import type { GameId, Position, Result, Side } from "../lib/types";

export type OfferKind = "draw" | "takeback" | "rematch";
export type Pace = "live" | "days";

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
  offer?: { kind: OfferKind; side: Side };
  /** While the side to move is away: who may claim the game, and how soon. */
  claim?: { side: Side; in_ms: number };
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

export type Action = { action: "resign" | "claim" } | { action: "offer" | "accept" | "decline"; offer: OfferKind };

interface Seated {
  secret: string;
  room: Room;
}

export const playerOf = ({ players }: Room, side: Side) => players[side === 1 ? 0 : 1];

export const roomPath = (id: string) => `rooms/${encodeURIComponent(id)}`;

export const seatHeaders = (secret?: string) => (secret ? { Authorization: `Bearer ${secret}` } : undefined);

const PATIENCE = 10_000;

export const fetchHosting = (signal: AbortSignal) => request<Hosting>("hosting", { signal, patience: PATIENCE });

export const fetchRoom = (id: string, secret: string | undefined, signal: AbortSignal) =>
  request<Room>(roomPath(id), { headers: seatHeaders(secret), signal, patience: PATIENCE });

export const createRoom = (body: { game: GameId; side: Side | 0; name: string; pace: Pace }, signal: AbortSignal) =>
  request<Seated>("rooms", { body, signal, patience: PATIENCE });

/** The page makes the secret, so that a retry after a lost answer gets the same seat. */
export const joinRoom = (id: string, body: { name: string; secret: string }) =>
  request<Seated>(`${roomPath(id)}/join`, { body, patience: PATIENCE });

/** Sends a move or an action, until it arrives. It carries its place in the game, so it can't count twice. */
export function sendToRoom(room: Room, secret: string | undefined, what: { move: string } | Action): Promise<Room> {
  const isMove = "move" in what;
  const body = { ...what, epoch: room.epoch, number: isMove ? room.position.moves.length + 1 : undefined };
  const path = `${roomPath(room.id)}/${isMove ? "moves" : "actions"}`;
  return request<Room>(path, { body, headers: seatHeaders(secret), patience: PATIENCE });
}
