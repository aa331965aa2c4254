import { byKey } from "../lib/merge";
import { winnerOf } from "../lib/sides";
import { createSlot, isRecord, keepStorage, randomId, repairEach } from "../lib/storage";
import { useStore } from "../lib/store";
import type { Result } from "../lib/types";
import { type Session, TWO_PLAYERS } from "./sessions";

/** Games from the player's point of view. Between two people, that is the first side's. */
export interface Tally {
  won: number;
  lost: number;
  drawn: number;
}

interface Counts {
  unaided: Tally;
  assisted: Tally;
}

export interface Score extends Counts {
  /** The ids of the last games in it. Two tabs that show one game both report its end. */
  games: string[];
  /** Names the games counted in this browser since the last reset, so that no file adds them a second time. */
  origin?: string;
  /** The part of the counts that came from files, by origin. */
  loaded: Record<string, Counts>;
}

const GAMES_NAMED = 8;

function repairTally(data: unknown): Tally {
  const count = (name: string) => {
    const value = isRecord(data) ? data[name] : 0;
    return typeof value === "number" && Number.isSafeInteger(value) && value > 0 ? value : 0;
  };
  return { won: count("won"), lost: count("lost"), drawn: count("drawn") };
}

function repairCounts(data: unknown): Counts {
  const saved = isRecord(data) ? data : {};
  return { unaided: repairTally(saved.unaided), assisted: repairTally(saved.assisted) };
}

function repairScore(data: unknown): Score {
  const saved = isRecord(data) ? data : {};
  return {
    ...repairCounts(saved),
    games: Array.isArray(saved.games) ? saved.games.filter((id) => typeof id === "string") : [],
    origin: typeof saved.origin === "string" ? saved.origin : undefined,
    loaded: repairEach(repairCounts)(saved.loaded),
  };
}

/** Combines two sets of counts, number by number. */
const combine = (operation: (a: number, b: number) => number) => (a: Counts, b: Counts) => {
  const tally = (x: Tally, y: Tally) => ({
    won: operation(x.won, y.won),
    lost: operation(x.lost, y.lost),
    drawn: operation(x.drawn, y.drawn),
  });
  return { unaided: tally(a.unaided, b.unaided), assisted: tally(a.assisted, b.assisted) };
};

function partsOf(score: Score): Record<string, Counts> {
  const own = Object.values(score.loaded).reduce(
    combine((a, b) => Math.max(a - b, 0)),
    repairCounts(score),
  );
  return { ...score.loaded, [score.origin ?? ""]: own };
}

/** Each origin's counts only grow, so the larger are the newer, and the origins add up. */
function mergeScores(ours: Score, theirs: Score): Score {
  const parts = byKey(combine(Math.max))(partsOf(ours), partsOf(theirs));
  const { [ours.origin ?? ""]: _own, ...loaded } = parts;
  return { ...ours, ...Object.values(parts).reduce(combine((a, b) => a + b)), loaded };
}

const scores = createSlot<Record<string, Score>>("score", 1, repairEach(repairScore), (ours, theirs) => {
  const fresh = Object.fromEntries(Object.keys(theirs).map((key) => [key, newScore()]));
  return byKey(mergeScores)({ ...fresh, ...ours }, theirs);
});

const newScore = (): Score => ({ ...repairScore(undefined), origin: randomId(4) });

// The first release named no origins.
scores.update((all) => {
  const unnamed = Object.entries(all).filter(([, { origin }]) => !origin);
  const named = unnamed.map(([key, score]) => [key, { ...score, origin: randomId(4) }]);
  return named.length > 0 ? { ...all, ...Object.fromEntries(named) } : all;
});

const keyOf = ({ game, level }: Session) => `${game}/${level}`;

/** The side whose wins are `won`. */
export const homeSide = ({ level, side }: Session) => (level === TWO_PLAYERS ? 1 : side);

export const useScore = (session: Session): Score => repairScore(useStore(scores)[keyOf(session)]);

export function recordResult(session: Session, result: Result) {
  keepStorage();
  scores.update((all) => {
    const score = repairScore(all[keyOf(session)] ?? newScore());
    if (score.games.includes(session.id)) return all;
    score.games = [session.id, ...score.games].slice(0, GAMES_NAMED);
    const winner = winnerOf(result);
    const decided = winner === homeSide(session) ? "won" : "lost";
    score[session.assisted ? "assisted" : "unaided"][winner ? decided : "drawn"]++;
    return { ...all, [keyOf(session)]: score };
  });
}

export function resetScore(session: Session) {
  scores.update((all) => ({ ...all, [keyOf(session)]: newScore() }));
}
