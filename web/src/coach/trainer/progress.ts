// What this browser remembers of the trainer.

import { byKey } from "../../lib/merge";
import { isSide } from "../../lib/sides";
import { createSlot, isRecord, keepStorage, repairEach } from "../../lib/storage";
import { useStore } from "../../lib/store";
import type { GameId, Side } from "../../lib/types";

/** The stages of the course, from the end of a game upwards. */
export const STAGES = ["finish", "reach", "game"] as const;
export type Stage = (typeof STAGES)[number];

/** A card is for an exercise, or for the `move` in one position that came up in one. */
export type Kind = Stage | "mistake" | "move";

export const cardId = (kind: Kind, key: string) => `${kind}:${key}`;

/** Something that was tried. Times are in milliseconds, and the other numbers are FSRS's. */
export interface Card {
  /** The last try had no slip and no help. */
  clean: boolean;
  last: number;
  due: number;
  stability: number;
  difficulty: number;
  state: number;
  reps: number;
  lapses: number;
  /** For a move: the keys of the boards from which the defender led here, and of the one that the learner left. */
  from?: string[];
  to?: string;
}

/** The deciding move of a reviewed game, and the position before it. */
export interface Mistake {
  pos: string;
  move: string;
  side: Side;
  goal: "keep" | "hold";
  /** When it was added, or removed. A removed one is kept, so that its review doesn't bring it back. */
  last: number;
  removed?: boolean;
}

export interface Progress {
  /** By `cardId`. */
  cards: Record<string, Card>;
  /** By the position's key. */
  mistakes: Record<string, Mistake>;
}

const MOST_CARDS = 2000;
const MOST_MISTAKES = 300;
const LATEST_TIME = 8.64e15;

const isText = (value: unknown) => typeof value === "string";
const isWithin = (value: unknown, least: number, most = LATEST_TIME) =>
  typeof value === "number" && value >= least && value <= most;

function isCard(value: unknown): value is Card {
  if (!isRecord(value)) return false;
  const { clean, last, due, stability, difficulty, state, reps, lapses, from = [], to = "" } = value;
  const isMemory = isWithin(stability, 0.001) && isWithin(difficulty, 1, 10) && [1, 2, 3].includes(state as number);
  const isTrail = Array.isArray(from) && [to, ...from].every(isText);
  return typeof clean === "boolean" && isMemory && isTrail && [last, due, reps, lapses].every((n) => isWithin(n, 0));
}

function isMistake(value: unknown): value is Mistake {
  if (!isRecord(value)) return false;
  const { pos, move, side, goal, last } = value;
  return isText(pos) && isText(move) && isSide(side) && (goal === "keep" || goal === "hold") && isWithin(last, 0);
}

const sound = <T>(data: unknown, isSound: (value: unknown) => value is T): Record<string, T> =>
  Object.fromEntries(Object.entries(isRecord(data) ? data : {}).filter((one): one is [string, T] => isSound(one[1])));

function repair(data: unknown): Progress {
  const { cards, mistakes } = isRecord(data) ? data : ({} as Record<string, unknown>);
  return { cards: sound(cards, isCard), mistakes: sound(mistakes, isMistake) };
}

const later = <T extends { last: number }>(ours: T, theirs: T) => (theirs.last > ours.last ? theirs : ours);

const merge = (ours: Progress, theirs: Progress): Progress => ({
  cards: byKey<Card>(later)(ours.cards, theirs.cards),
  mistakes: byKey<Mistake>(later)(ours.mistakes, theirs.mistakes),
});

const slot = createSlot("trainer", 1, repairEach(repair), byKey(merge));

const BLANK = repair(undefined);

export const progressOf = (game: GameId) => slot.get()[game] ?? BLANK;

export const useProgress = (game: GameId) => useStore(slot)[game] ?? BLANK;

function change(game: GameId, edit: (old: Progress) => Progress) {
  slot.update((all) => {
    const old = all[game] ?? BLANK;
    const edited = edit(old);
    return edited === old ? all : { ...all, [game]: edited };
  });
}

/** Drops what was touched longest ago, once there is too much. */
function trimmed<T extends { last: number }>(all: Record<string, T>, most: number, mayGo = (_id: string) => true) {
  const oldest = Object.entries(all)
    .filter(([id]) => mayGo(id))
    .sort(([, a], [, b]) => b.last - a.last)
    .slice(most);
  return Object.fromEntries(Object.entries(all).filter(([id]) => !oldest.some(([gone]) => gone === id)));
}

/** `edit` must be pure. */
export function changeCard(game: GameId, id: string, edit: (old?: Card) => Card) {
  keepStorage();
  const isMove = (one: string) => one.startsWith(cardId("move", ""));
  change(game, (old) => ({ ...old, cards: trimmed({ ...old.cards, [id]: edit(old.cards[id]) }, MOST_CARDS, isMove) }));
}

/** Adds a mistake that isn't there. One that was removed comes back only if it is `askedFor`. */
export function keepMistake(game: GameId, key: string, mistake: Omit<Mistake, "last">, askedFor = false) {
  const last = Date.now();
  change(game, (old) => {
    if (old.mistakes[key] && !askedFor) return old;
    return { ...old, mistakes: trimmed({ ...old.mistakes, [key]: { ...mistake, last } }, MOST_MISTAKES) };
  });
}

export function removeMistake(game: GameId, key: string) {
  const last = Date.now();
  change(game, (old) => {
    const mistake = old.mistakes[key];
    return mistake ? { ...old, mistakes: { ...old.mistakes, [key]: { ...mistake, last, removed: true } } } : old;
  });
}

/** It forgets what was tried, and leaves the mistakes, which are then new again. */
export const forgetProgress = (game: GameId) => change(game, (old) => ({ ...old, cards: {} }));
