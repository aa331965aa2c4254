// What the play screen says about the rating.

import type { Position, Roster } from "../../lib/types";
import { t } from "../../texts";
import type { Session } from "../sessions";
import { ownMoves, RATED_FROM_MOVE } from "./rules";
import { changeText, ratingText, type Standing } from "./useStanding";

const hasRating = ({ level }: Session, roster?: Roster) => Object.hasOwn(roster?.ratings?.levels ?? {}, level);

/** Whether the game counts, and what leaving it would do. */
export function stakeText(session: Session, { log }: Standing, roster?: Roster): string {
  const state = log.find(({ id }) => id === session.id)?.state;
  if (state === "left") return t(session.assisted ? "stake.lost" : "stake.left");
  if (state === "open" && session.assisted) return t("stake.aided");
  if (state !== "over" && (session.assisted || !hasRating(session, roster))) return t("stake.none");
  return t("stake.rated");
}

interface Moment {
  session: Session;
  position: Position;
  standing: Standing;
  roster?: Roster;
  /** The game that was left for this one. */
  left?: string;
}

/** For the status line, on the player's turn: what leaving the last game cost, or that this one is about to count. */
export function ratingNotice({ session, position, standing, roster, left }: Moment): string | undefined {
  const made = ownMoves(session, position);
  const lost = made === 0 && standing.rated.find(({ id, state }) => id === left && state === "left");
  if (lost) return t("rating.left", { rating: ratingText(lost.after), change: changeText(lost) });
  const counts = !session.assisted && !session.counted && hasRating(session, roster);
  return counts && made === RATED_FROM_MOVE - 1 ? t("rating.warning") : undefined;
}
