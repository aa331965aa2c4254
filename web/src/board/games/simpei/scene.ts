// Decides where each Simpei piece stands, moment by moment. The board moves them there with transitions.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { piecesAfter, posAt } from "../../../lib/positions";
import { prefersReducedMotion } from "../../../lib/settings";
import type { PlayedMove, Position, Side } from "../../../lib/types";
import { type Draft, liftedPieces, playedSoFar } from "../../draft";

/** How the board looks at one moment. */
export interface Scene extends Pick<Position, "pieces" | "hand"> {
  lifted: string[];
}

/** A piece that keeps its identity as it moves. It is on a point, or in a socket of its hand (`1:0`). */
export interface Token {
  id: number;
  side: Side;
  at: string;
}

const STEP_MS = 480;

/** The scenes that lead up to a move with flings: the piece arrives, the caught ones lift, and they land in turn. */
function flingScenes(before: Position, played: PlayedMove): Scene[] {
  const flings = played.flings ?? [];
  const landed = (count: number) => piecesAfter(before, { ...played, flings: flings.slice(0, count) });
  const inFlight = flings.map((_, count) => ({
    ...landed(count),
    lifted: flings.slice(count).map(({ from }) => from),
  }));
  return flings.length > 0 ? [{ ...landed(0), lifted: [] }, ...inFlight] : [];
}

function draftScene(position: Position, draft: Draft): Scene {
  if (!draft.option) return { pieces: position.pieces, hand: position.hand, lifted: draft.from ? [draft.from] : [] };
  return { ...piecesAfter(position, playedSoFar(position, draft.option, draft.flings)), lifted: liftedPieces(draft) };
}

/** Returns the scene to draw now, and whether a move is still being played out. */
export function useScene(position: Position, draft: Draft): { scene: Scene; playing: boolean } {
  const seen = useRef({ position, byHand: false });
  const queue = useRef<Scene[]>([]);
  const [, redraw] = useState({});

  const { position: before, byHand } = seen.current;
  if (position.moves.length !== before.moves.length) {
    const follows = posAt(position, position.moves.length - 1) === posAt(before, before.moves.length);
    // A player who flung by hand has seen it all already.
    const playOut = follows && !byHand && !prefersReducedMotion();
    queue.current = playOut && position.last ? flingScenes(before, position.last) : [];
  }
  seen.current = { position, byHand: !!draft.option };

  const [next] = queue.current;
  useLayoutEffect(() => {
    if (!next) return undefined;
    const timer = setTimeout(() => {
      queue.current = queue.current.slice(1);
      redraw({});
    }, STEP_MS);
    return () => clearTimeout(timer);
  }, [next]);
  return { scene: next ?? draftScene(position, draft), playing: !!next };
}

/** Gives the scene's places to the tokens, so that as few as possible move. */
export function placeTokens(tokens: Token[], { pieces, hand = [0, 0] }: Scene): Token[] {
  return ([1, 2] as Side[]).flatMap((side) => {
    const sockets = Array.from({ length: hand[side - 1] ?? 0 }, (_, socket) => `${side}:${socket}`);
    const places = [...Object.keys(pieces).filter((point) => pieces[point] === side), ...sockets];
    const own = tokens.filter((token) => token.side === side);
    const vacant = places.filter((place) => !own.some(({ at }) => at === place));
    const kept = own.flatMap((token) => {
      const at = places.includes(token.at) ? token.at : vacant.shift();
      return at ? [{ ...token, at }] : [];
    });
    const firstNewId = Math.max(side * 1000, ...own.map(({ id }) => id + 1));
    return [...kept, ...vacant.map((at, index) => ({ id: firstNewId + index, side, at }))];
  });
}
