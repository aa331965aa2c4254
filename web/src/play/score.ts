import { winnerOf } from "../lib/sides";
import { createSlot, isRecord } from "../lib/storage";
import { useStore } from "../lib/store";
import type { Result } from "../lib/types";
import { type Session, TWO_PLAYERS } from "./sessions";

/** Games from the player's point of view. Between two people, that is the first side's. */
export interface Tally {
  won: number;
  lost: number;
  drawn: number;
}

export interface Score {
  unaided: Tally;
  assisted: Tally;
  /** The ids of the last games in it. Two tabs that show one game both report its end. */
  games: string[];
}

const GAMES_NAMED = 8;

function repairTally(data: unknown): Tally {
  const count = (name: string) => {
    const value = isRecord(data) ? data[name] : 0;
    return typeof value === "number" && Number.isSafeInteger(value) && value > 0 ? value : 0;
  };
  return { won: count("won"), lost: count("lost"), drawn: count("drawn") };
}

function repairScore(data: unknown): Score {
  const saved = isRecord(data) ? data : {};
  const games = Array.isArray(saved.games) ? saved.games.filter((id) => typeof id === "string") : [];
  return { unaided: repairTally(saved.unaided), assisted: repairTally(saved.assisted), games };
}

const scores = createSlot<Record<string, Score>>("score", 1, (data) =>
  Object.fromEntries(Object.entries(isRecord(data) ? data : {}).map(([key, score]) => [key, repairScore(score)])),
);

const keyOf = ({ game, level }: Session) => `${game}/${level}`;

/** The side whose wins are `won`. */
export const homeSide = ({ level, side }: Session) => (level === TWO_PLAYERS ? 1 : side);

export const useScore = (session: Session): Score => repairScore(useStore(scores)[keyOf(session)]);

export function recordResult(session: Session, result: Result) {
  scores.update((all) => {
    const score = repairScore(all[keyOf(session)]);
    if (score.games.includes(session.id)) return all;
    score.games = [session.id, ...score.games].slice(0, GAMES_NAMED);
    const winner = winnerOf(result);
    const decided = winner === homeSide(session) ? "won" : "lost";
    score[session.assisted ? "assisted" : "unaided"][winner ? decided : "drawn"]++;
    return { ...all, [keyOf(session)]: score };
  });
}

export function resetScore(session: Session) {
  scores.update((all) => ({ ...all, [keyOf(session)]: repairScore(undefined) }));
}
