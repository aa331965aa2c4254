import { useRef, useState } from "preact/hooks";
import { posAt, START, usePosition } from "../lib/positions";
import { href, mirrorInAddress, type Route } from "../lib/router";
import { moveIn } from "./links";

interface Place {
  pos: string;
  /** How many of the game's moves are on the board. Without it, all are. */
  move?: number;
}

const placeOf = (params: Route["params"]): Place => ({ pos: params.pos || START, move: moveIn(params) });

/** A game from a link, and a place in it. Both are kept in the address, so a reload or a shared link returns there. */
export function useCursor(route: Route) {
  const open = useRef<{ route: Route; place: Place } | undefined>(undefined);
  if (open.current?.route !== route) open.current = { route, place: placeOf(route.params) };
  const state = open.current;
  const [, redraw] = useState({});
  const { pos, move } = state.place;
  const whole = usePosition(route.game, pos);
  const total = whole.position.moves.length;
  const count = Math.min(move ?? total, total);

  function set(place: Place, historyState: unknown = history.state) {
    state.place = place;
    mirrorInAddress(
      href(route.section, { game: route.game, ...route.params, move: undefined, ...place }),
      historyState,
    );
    redraw({});
  }

  return {
    whole,
    pos,
    total,
    count,
    /** Whether the link or the reader has chosen a place. */
    placed: move !== undefined,
    /** The game up to the cursor. */
    here: whole.current && count < total ? posAt(whole.position, count) : pos,
    set,
    goTo: (to: number) => set({ pos, move: to }),
  };
}

export type Cursor = ReturnType<typeof useCursor>;
