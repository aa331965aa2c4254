import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { moverOf, posAfter, posAt, START, usePosition } from "../lib/positions";
import { mirrorInAddress, navigate, type Route } from "../lib/router";
import { playSound } from "../lib/sound";
import type { Position, Side } from "../lib/types";
import { recordResult } from "./score";
import {
  forgetSession,
  isSaved,
  linkOf,
  newSession,
  type Session,
  saveSession,
  sessionFor,
  TWO_PLAYERS,
} from "./sessions";

/** The number of moves before the player's latest one, or -1 when the player has made none. */
function undoPoint({ level, side }: Session, position: Position): number {
  return position.moves.findLastIndex((_, index) => level === TWO_PLAYERS || moverOf(position, index) === side);
}

/** Runs the game that a route means, and keeps the address, the stored game and the score in step with it. */
export function useSession(route: Route) {
  const open = useRef<{ route: Route; session: Session; moved: boolean } | undefined>(undefined);
  if (open.current?.route !== route) open.current = { route, session: sessionFor(route), moved: false };
  const state = open.current;
  const { session } = state;
  const [, redraw] = useState({});
  const loaded = usePosition(session.game, session.pos);
  const { position, current, ready, problem } = loaded;

  function change(changes: Partial<Session>) {
    if (open.current !== state) return;
    state.session = saveSession({ ...state.session, ...changes });
    mirrorInAddress(linkOf(state.session), { session: state.session.id });
    redraw({});
  }

  useLayoutEffect(() => {
    // A game that the server refuses must not be the one that `/` opens.
    if (problem?.status === 400) forgetSession(session);
    if (!ready) return;
    const over = position.result !== "ongoing";
    // A link to a finished game is something to look at, not a result.
    const linked = !isSaved(session);
    change({ pos: position.pos, over });
    if (!over || state.session.counted) return;
    if (!linked) recordResult(state.session, position.result);
    if (state.moved) playSound("end", 0.45);
    change({ counted: true });
  }, [state, position, ready, problem]);

  function start(changes: Partial<Pick<Session, "level" | "side">> = {}) {
    const fresh = saveSession(newSession({ ...session, ...changes }));
    const untouched = session.pos === START && session.ahead.length === 0;
    if (untouched) forgetSession(session);
    navigate(linkOf(fresh), { state: { session: fresh.id }, replace: untouched });
  }

  const backTo = current ? undoPoint(session, position) : -1;
  const begun = position.moves.length + position.setup.length > 0;
  return {
    ...loaded,
    session,
    start,
    canUndo: backTo >= 0,
    canRedo: current && session.ahead.length > 0,
    /** Goes on to a position one move later, unless the game has changed since this render. */
    advance(next: Position) {
      if (state.session.pos !== session.pos || state.session.level !== session.level) return;
      state.moved = true;
      change({ pos: next.pos, ahead: [] });
    },
    undo() {
      const ahead = [...position.moves.slice(backTo), ...session.ahead];
      change({ pos: posAt(position, backTo), ahead, assisted: true });
    },
    redo() {
      const count = session.level === TWO_PLAYERS || position.turn !== session.side ? 1 : 2;
      change({ pos: posAfter(position, ...session.ahead.slice(0, count)), ahead: session.ahead.slice(count) });
    },
    markAssisted: () => change({ assisted: true }),
    /** A game in progress goes on at the new level. */
    setLevel(level: string) {
      const keep = position.result === "ongoing" && (backTo >= 0 || (begun && session.assisted));
      if (keep) change({ level, assisted: true });
      else start({ level });
    },
    setSide: (side: Side) => start({ side }),
  };
}
