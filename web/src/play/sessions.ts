// The games played on this device, against the computer or between two people.

import { gameOf, isGameId } from "../board/games";
import { START } from "../lib/positions";
import { playLink, type Route } from "../lib/router";
import { isSide } from "../lib/sides";
import { createSlot, isRecord, randomId } from "../lib/storage";
import type { GameId, Side } from "../lib/types";

/** The level that stands for a second person on this device. */
export const TWO_PLAYERS = "two";

export interface Session {
  id: string;
  game: GameId;
  level: string;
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

const KEPT = 30;

function isSession(value: unknown): value is Session {
  if (!isRecord(value)) return false;
  const { id, game, level, side, pos, ahead, assisted, counted, over } = value;
  return (
    isGameId(game) &&
    isSide(side) &&
    Array.isArray(ahead) &&
    [id, level, pos, ...ahead].every((text) => typeof text === "string") &&
    [assisted, counted, over].every((flag) => typeof flag === "boolean")
  );
}

/** The most recently played comes first. */
export const sessions = createSlot<Session[]>("games", 1, (data) =>
  Array.isArray(data) ? data.filter(isSession) : [],
);

/** Stores a session, and returns it with what another tab has recorded about the same game. */
export function saveSession(session: Session): Session {
  let saved = session;
  sessions.update((all) => {
    const old = all.find(({ id }) => id === session.id);
    if (old)
      saved = { ...session, counted: old.counted || session.counted, assisted: old.assisted || session.assisted };
    return [saved, ...all.filter((other) => other !== old)].slice(0, KEPT);
  });
  return saved;
}

export const isSaved = ({ id }: Session) => sessions.get().some((session) => session.id === id);

export function forgetSession({ id }: Session) {
  sessions.update((all) => all.filter((session) => session.id !== id));
}

export function newSession({ game, level, side }: Pick<Session, "game" | "level" | "side">, pos = START): Session {
  return { id: randomId(), game, level, side, pos, ahead: [], assisted: pos !== START, counted: false, over: false };
}

export const linkOf = ({ game, level, side, pos }: Session) => playLink(game, { level, side, pos });

/** Finds the game that a route means: its history entry's, its link's, the one in progress, or a new one. */
export function sessionFor({ game, params, state }: Route): Session {
  const played = sessions.get().filter((session) => session.game === game);
  const ofEntry = isRecord(state) && played.find(({ id }) => id === state.session);
  if (ofEntry) return ofEntry;

  const [latest] = played;
  const linkedSide = Number(params.side);
  const level = params.level ?? latest?.level ?? gameOf(game).firstLevel;
  const side = isSide(linkedSide) ? linkedSide : (latest?.side ?? 1);
  if (params.pos === undefined && params.level === undefined && latest && !latest.over) return latest;
  const pos = params.pos || START;
  const same = played.find((session) => session.pos === pos && session.level === level && session.side === side);
  return same && pos !== START ? same : newSession({ game, level, side }, pos);
}
