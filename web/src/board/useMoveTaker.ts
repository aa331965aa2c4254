import { useState } from "preact/hooks";
import { anticipate } from "../lib/positions";
import { playSound } from "../lib/sound";
import type { Position } from "../lib/types";
import { t } from "../texts";
import { type Draft, EMPTY_DRAFT, liftedPieces, type MoveTaker, pickSpot, type Refusal, targetsOf } from "./draft";
import { gameOf } from "./games";

/** Gets the position after a whole move, which is provisional unless it was known, and the move. */
export type OnMove = (next: Position, move: string) => void;

function instruction({ game, options }: Position, draft: Draft): string {
  const lifted = liftedPieces(draft).length;
  if (lifted > 0) return lifted > 1 ? t("prompt.flingMany", { n: lifted }) : t("prompt.flingOne");
  if (draft.from) return t("prompt.slideTo");
  if (options.some(({ from }) => from)) return t("prompt.slideFrom");
  return options.some(({ to }) => to) ? gameOf(game).t("prompt.place") : t("refusal.mustPass");
}

/** Collects a move from a board, pick by pick. Without `onMove`, the board takes none. */
export function useMoveTaker(position: Position, onMove: OnMove | undefined): MoveTaker {
  const enabled = !!onMove && position.options.length > 0;
  const turn = enabled ? `${position.game} ${position.pos}` : "";
  const fresh = { turn, draft: EMPTY_DRAFT };
  const [saved, save] = useState<{ turn: string; draft: Draft; refused?: [Refusal, string] }>(fresh);
  if (saved.turn !== turn) save(fresh);
  const { draft, refused } = saved.turn === turn ? saved : { ...fresh, refused: undefined };

  function pick(spot: string) {
    if (!enabled) return;
    const step = pickSpot(position, draft, spot);
    if ("refusal" in step) {
      playSound("refuse");
      save({ turn, draft, refused: [step.refusal, spot] });
    } else if ("draft" in step) {
      save({ turn, draft: step.draft });
    } else {
      save(fresh);
      onMove(anticipate(position, step.played), step.played.move);
    }
  }

  let prompt = enabled ? instruction(position, draft) : "";
  if (refused) prompt = t(`refusal.${refused[0]}`, { spot: refused[1] });
  return {
    enabled,
    draft,
    targets: enabled ? targetsOf(position, draft) : [],
    prompt,
    urgent: !!refused || draft !== EMPTY_DRAFT || (enabled && position.options.every(({ to }) => !to)),
    pick,
    cancel: () => save(fresh),
  };
}
