// The games played on this device, against the computer or between two people.

import { gameOf, isGameId } from "../board/games";
import { unionBy } from "../lib/merge";
import { START } from "../lib/positions";
import { playLink, type Route } from "../lib/router";
import { isSide } from "../lib/sides";
import { createSlot, isRecord, randomId } from "../lib/storage";
import type { GameId, Side } from "../lib/types";

/** The level that stands for a second person on this device. */
export const TWO_PLAYERS = "two";

/** The level of a new game until Match me has picked its rung. */
export const MATCH_ME = "match";

export interface Session {
  id: string;
  game: GameId;
  level: string;
  /** Match me picked the level, and will pick the next game's. */
  matched?: boolean;
  /** The side that the player has against the computer. */
  side: Side;
  pos: string;
  /** The moves that were undone, in the order in which Redo plays them. */
  ahead: string[];
  /** It had a hint, an undo or a change of level, or began from a given position. */
  assisted: boolean;
  /** Its result is in the score already, or never will be. */
  counted: boolean;
  over: boolean;
}

/** How many of each game are kept. Finished and unfinished ones never take each other's place. */
const KEPT = { finished: 30, unfinished: 200 };

function isSession(value: unknown): value is Session {
  if (!isRecord(value)) return false;
  const { id, game, level, side, pos, ahead, assisted, counted, over, matched = false } = value;
  return (
    isGameId(game) &&
    isSide(side) &&
    Array.isArray(ahead) &&
    [id, level, pos, ...ahead].every((text) => typeof text === "string") &&
    [assisted, counted, over, matched].every((flag) => typeof flag === "boolean")
  );
}

/** Nothing has happened in it, so all that it holds is a choice of level and side. */
const isUntouched = ({ pos, ahead, assisted }: Session) => pos === START && ahead.length === 0 && !assisted;

/** Of two copies of a game, the one that has got further stands. This browser's games come first. */
function merge(ours: Session[], theirs: Session[]): Session[] {
  const further = (own: Session, other: Session) =>
    !own.counted && (other.counted || (own.ahead.length === 0 && other.pos.startsWith(own.pos)))
      ? { ...other, assisted: own.assisted || other.assisted }
      : own;
  const all = unionBy(({ id }: Session) => id, further)(ours, theirs);
  // An empty board would hide the game in progress that the file brings.
  const played = all.filter((session) => !isUntouched(session));
  return [...played, ...ours.filter((own) => isUntouched(own) && !played.some(({ id }) => id === own.id))];
}

/** The most recently played comes first. */
export const sessions = createSlot<Session[]>(
  "games",
  1,
  (data) => (Array.isArray(data) ? data.filter(isSession) : []),
  merge,
);

/** Drops the oldest games of the kind that `latest` is. No other kind has grown. */
function withLatest(latest: Session, older: Session[]): Session[] {
  let room = (latest.over ? KEPT.finished : KEPT.unfinished) - 1;
  const stays = (session: Session) =>
    session.game !== latest.game || (!isUntouched(session) && (session.over !== latest.over || room-- > 0));
  return [latest, ...older.filter(stays)];
}

/** The stored form of a game, with what other tabs have done to it. One that isn't stored is as it was. */
export const newestOf = (session: Session, all = sessions.get()) => all.find(({ id }) => id === session.id) ?? session;

/** Changes a game, and stores it as the latest. */
export function editSession(session: Session, edit: (newest: Session) => Partial<Session>) {
  sessions.update((all) => {
    const newest = newestOf(session, all);
    const others = all.filter((other) => other !== newest);
    return withLatest({ ...newest, ...edit(newest) }, others);
  });
}

export const isSaved = ({ id }: Session) => sessions.get().some((session) => session.id === id);

export function forgetSession({ id }: Session) {
  sessions.update((all) => all.filter((session) => session.id !== id));
}

export function newSession({ game, level, side }: Pick<Session, "game" | "level" | "side">, pos = START): Session {
  return { id: randomId(), game, level, side, pos, ahead: [], assisted: pos !== START, counted: false, over: false };
}

/** What the player chose, which is the level of the game that follows. */
export const chosenLevel = ({ level, matched }: Session) => (matched ? MATCH_ME : level);

export const linkOf = ({ game, level, side, pos }: Session) => playLink(game, { level, side, pos });

/** What this tab had open last in each game. It goes back to that, and not to another tab's. */
export const lastOpen = new Map<GameId, Session>();

/** Finds the game that a route means: its history entry's, its link's, the one in progress, or a new one. */
export function sessionFor({ game, params, state }: Route): Session {
  const played = sessions.get().filter((session) => session.game === game);
  const ofEntry = isRecord(state) && played.find(({ id }) => id === state.session);
  if (ofEntry) return ofEntry;

  const own = lastOpen.get(game);
  const latest = own ? newestOf(own) : played[0];
  const linkedSide = Number(params.side);
  const level = params.level?.toLowerCase() ?? (latest ? chosenLevel(latest) : gameOf(game).firstLevel);
  const side = isSide(linkedSide) ? linkedSide : (latest?.side ?? 1);
  // Each tab starts from an empty board of its own.
  const inProgress = latest && !latest.over && !isUntouched(latest);
  if (params.pos === undefined && params.level === undefined && inProgress) return latest;
  const pos = params.pos || START;
  const same = played.find((session) => session.pos === pos && session.level === level && session.side === side);
  return same && pos !== START ? same : newSession({ game, level, side }, pos);
}
