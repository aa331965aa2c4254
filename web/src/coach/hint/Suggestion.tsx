// A hint that is only an estimate.

import type { Mark } from "../../board/Marks";
import { listOf } from "../../lib/i18n";
import type { Position } from "../../lib/types";
import { Precision } from "../estimate/Precision";
import { t } from "../estimate/texts";
import type { EstimatedHint } from "../estimate/types";
import { guessText } from "../estimate/words";
import { Chips, fill } from "../explain/Chips";
import { knownReasons } from "../explain/Reasons";
import { cellMarks, moveMarks, reasonInSight, reasonMarks } from "../marks";
import { t as coach } from "../texts";
import { MOVE_STEP } from "./advice";
import { Why } from "./Why";

export function suggestionMarks({ look, move }: EstimatedHint, step: number, position: Position): Mark[] {
  if (step < MOVE_STEP) return cellMarks(look.cells, () => true, "hint");
  const reason = reasonInSight(move, 1);
  const says = coach("hint.here");
  return reason ? reasonMarks(reason, position, move.move, says) : moveMarks(position, move.move, "hint", says);
}

/** Where to look or, once it is `told`, the move that looks best. */
export function Suggestion({ position, hint, told }: { position: Position; hint: EstimatedHint; told: boolean }) {
  const { game } = position;
  const { look, move: opinion } = hint;
  const { side, move, proved } = opinion;
  const onBoard = reasonInSight(opinion, 1);
  const reason = onBoard ?? knownReasons(opinion.reasons)[0];
  return (
    <>
      {told ? (
        <p>
          <span class="hint-move">{fill(t("try"), { move: <Chips game={game} side={side} moves={[move]} /> })}</span>{" "}
          {guessText(game, side, opinion)}
        </p>
      ) : (
        <p>
          {coach.find(`look.${look.code}`) ?? coach("look.other")}{" "}
          <span class="visually-hidden">{listOf(look.cells)}</span>
        </p>
      )}
      {told && reason && <Why position={position} reason={reason} onBoard={reason === onBoard} />}
      <Precision>
        {t(told && proved ? "hint.proved" : "hint")} {t("exact.later")}
      </Precision>
    </>
  );
}
