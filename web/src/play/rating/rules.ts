// Which games are rated, and when.

import { moverOf } from "../../lib/positions";
import { otherSide, winnerOf } from "../../lib/sides";
import type { GameId, Position, Roster, Side } from "../../lib/types";
import { type Session, sessions } from "../sessions";
import { opposition, rateEach } from "./glicko";
import { isRated, logGame, logOf } from "./log";
import { matchingRung } from "./match";

/** A game may be left for nothing until the player makes this move. */
export const RATED_FROM_MOVE = 2;

export const ownMoves = ({ side }: Session, position: Position) =>
  position.moves.filter((_, index) => moverOf(position, index) === side).length;

const entryOf = ({ game, id }: Session) => logOf(game).find((entry) => entry.id === id);

/** Who the opponent is, if it has a rating. */
function termsOf({ id, level, side, matched }: Session, roster?: Roster) {
  const ratings = roster?.ratings;
  const opponent = ratings && opposition(ratings, level, side);
  return opponent && { id, level, side, matched, opponent, scale: ratings.version };
}

/** Puts the player's rating at stake, once an unaided game is far enough on. */
export function stakeRating(session: Session, position: Position, roster?: Roster) {
  if (session.assisted || session.counted || ownMoves(session, position) < RATED_FROM_MOVE || entryOf(session)) return;
  const terms = termsOf(session, roster);
  if (terms) logGame(session.game, { ...terms, state: "open", score: 0, pos: position.pos });
}

/** Logs a game's first ending. */
export function logEnding(session: Session, { result, pos }: Position, roster?: Roster) {
  const terms = entryOf(session) ?? termsOf(session, roster);
  const winner = winnerOf(result);
  const score = winner ? Number(winner === session.side) : 0.5;
  if (terms) logGame(session.game, { ...terms, state: session.assisted ? "aided" : "over", score, pos });
}

/** Counts the games in progress as lost, but for the one that the player has turned to. */
export function leaveGames(game: GameId, turnedTo?: string) {
  for (const entry of logOf(game)) {
    if (entry.state !== "open" || entry.id === turnedTo) continue;
    const { pos } = sessions.get().find(({ id }) => id === entry.id) ?? entry;
    logGame(game, { ...entry, state: "left", pos });
  }
}

/** The next game of Match me, if the game has a ladder. `side` is by default the one that the player didn't have last. */
export function nextMatch(game: GameId, { rungs, ratings }: Roster, fixedSide?: Side) {
  if (!rungs?.length || !ratings) return undefined;
  const log = logOf(game);
  const side = fixedSide ?? otherSide(log.at(-1)?.side ?? 2);
  return { level: matchingRung({ rungs, ratings }, rateEach(log.filter(isRated)), side), side, matched: true };
}
