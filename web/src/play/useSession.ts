import { useLayoutEffect, useRef } from "preact/hooks";
import { useRoster } from "../board/levels";
import { moverOf, posAfter, posOf, START, usePosition } from "../lib/positions";
import { mirrorInAddress, navigate, type Route } from "../lib/router";
import { playSound } from "../lib/sound";
import { isRecord } from "../lib/storage";
import { useStore } from "../lib/store";
import type { Position, Side } from "../lib/types";
import { leaveGames, logEnding, nextMatch, stakeRating } from "./rating/rules";
import { recordResult } from "./score";
import {
  chosenLevel,
  editSession,
  forgetSession,
  isSaved,
  lastOpen,
  linkOf,
  MATCH_ME,
  newestOf,
  newSession,
  type Session,
  sessionFor,
  sessions,
  TWO_PLAYERS,
} from "./sessions";
import { useLevel } from "./useLevel";
import { useStep } from "./useStep";

/** The number of moves before the player's latest one, or -1 when the player has made none. */
export function undoPoint({ level, side }: Pick<Session, "level" | "side">, position: Position): number {
  return position.moves.findLastIndex((_, index) => level === TWO_PLAYERS || moverOf(position, index) === side);
}

/** One stay on the play screen, from a navigation to the next. */
interface Visit {
  route: Route;
  session: Session;
  /** A move has been made here. */
  moved?: boolean;
  /** The game's length when this tab opened it, or last changed it. */
  length?: number;
  /** The link named a level that doesn't exist. */
  replacedLevel?: boolean;
}

/**
 * Runs the game that a route means, and keeps the address, the score and the rating in step with it.
 * The stored game is the only copy, so tabs that show the same one follow each other.
 */
export function useSession(route: Route) {
  const open = useRef<Visit | undefined>(undefined);
  if (open.current?.route !== route) open.current = { route, session: sessionFor(route) };
  const visit = open.current;
  const session = newestOf(visit.session, useStore(sessions));
  visit.session = session;
  const { id, game, pos, level } = session;
  const loaded = usePosition(game, pos);
  const { position, current, ready, problem } = loaded;
  const roster = useRoster(game);
  if (ready) visit.length ??= position.moves.length;

  const change = (changes: Partial<Session>) => editSession(session, () => changes);
  /** Makes a change that is only right in the position on the board, unless the game has moved on. */
  const changeHere = (changes: Partial<Session>) =>
    editSession(session, (newest) =>
      newest.level === level && [pos, position.pos].includes(newest.pos) ? changes : {},
    );

  useLayoutEffect(() => {
    // A game that the server refuses must not be the one that `/` opens.
    if (problem?.status === 400) forgetSession(session);
    if (!ready) return;
    const over = position.result !== "ongoing";
    // A link to a finished game is something to look at, not a result.
    if (over && !session.counted && isSaved(session)) {
      recordResult(session, position.result);
      logEnding(session, position, roster);
    }
    if (over && !session.counted && visit.moved) playSound("end", 0.45);
    changeHere({ pos: position.pos, over, ...(over && { counted: true }) });
  }, [visit, position, ready, problem]);

  useLayoutEffect(() => {
    if (!current) return;
    lastOpen.set(game, session);
    mirrorInAddress(linkOf(session), { session: id });
  }, [visit, current, pos, level]);

  useLayoutEffect(() => {
    if (current && visit.moved) stakeRating(session, position, roster);
  }, [visit, position, roster]);

  useLayoutEffect(() => {
    // In a position from a link, the side is the link's too.
    const match = level === MATCH_ME && roster && nextMatch(game, roster, pos === START ? undefined : session.side);
    if (match) changeHere(match);
  }, [visit, level, roster]);

  const { unknown, usual } = useLevel(session);
  useLayoutEffect(() => {
    if (!unknown || !ready) return;
    visit.replacedLevel = true;
    change({ level: usual, matched: false });
  }, [visit, unknown, ready]);

  const { stepping, step } = useStep(game, `${id} ${level} ${posAfter(position)}`);
  /** Goes to another point in the same line of moves. */
  function goTo(length: number, changes: Partial<Session> = {}) {
    const line = [...position.moves, ...session.ahead];
    const to = posOf(position.setup, line.slice(0, length));
    step(to, () => {
      visit.length = length;
      changeHere({ ...changes, pos: to, ahead: line.slice(length) });
    });
  }

  function start(changes: Partial<Pick<Session, "level" | "side">> = {}) {
    leaveGames(game);
    const fresh = newSession({ ...session, level: unknown ? usual : chosenLevel(session), ...changes });
    editSession(fresh, () => ({}));
    const replace = pos === START && session.ahead.length === 0;
    navigate(linkOf(fresh), { state: { session: fresh.id, left: id }, replace });
  }

  const settled = current && !stepping;
  const backTo = settled ? undoPoint(session, position) : -1;
  const begun = position.moves.length + position.setup.length > 0;
  return {
    ...loaded,
    ready: ready && !stepping && !unknown && level !== MATCH_ME,
    stepping,
    session,
    roster,
    /** The id of the game that this one was started from. */
    left: isRecord(route.state) && typeof route.state.left === "string" ? route.state.left : undefined,
    usualLevel: usual,
    replacedLevel: !!visit.replacedLevel && !visit.moved,
    /** Another tab made the last move. */
    following: visit.length !== position.moves.length,
    start,
    canUndo: backTo >= 0,
    canRedo: settled && session.ahead.length > 0,
    /** Goes on to a position one move later. */
    advance(next: Position) {
      // The computer's opening move is no sign that the player has turned to this game.
      if (undoPoint(session, position) < 0 && undoPoint(session, next) >= 0) leaveGames(game, id);
      visit.moved = true;
      visit.length = next.moves.length;
      changeHere({ pos: next.pos, ahead: [] });
    },
    undo: () => goTo(backTo, { assisted: true }),
    redo() {
      const turn = level === TWO_PLAYERS || position.turn !== session.side ? 1 : 2;
      goTo(position.moves.length + Math.min(turn, session.ahead.length));
    },
    markAssisted: () => change({ assisted: true }),
    /** A game in progress goes on at the new level, though lost for the rating. Match me starts a new one. */
    setLevel(chosen: string) {
      visit.replacedLevel = false;
      const underWay = settled ? backTo >= 0 || (begun && session.assisted) : pos !== START;
      if (!underWay || session.over || chosen === MATCH_ME) return start({ level: chosen });
      leaveGames(game);
      change({ level: chosen, matched: false, assisted: true });
    },
    setSide: (side: Side) => start({ side }),
  };
}
