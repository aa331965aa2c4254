import { useLayoutEffect } from "preact/hooks";
import { useAnswer } from "../../lib/answers";
import { listOf } from "../../lib/i18n";
import type { GameId, Position } from "../../lib/types";
import type { HintProps } from "../../play/hints";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Exactness } from "../estimate/Precision";
import { type Either, type EstimatedHint, tellApart } from "../estimate/types";
import { Chips, fill } from "../explain/Chips";
import { ReasonSentence } from "../explain/Reasons";
import { Trouble } from "../Trouble";
import { t } from "../texts";
import type { Hint } from "../types";
import { movesToWin, OUTCOME_TONES } from "../values";
import { hintMarks, lookText, MOVE_STEP, playText, reasonOnBoard, toldReasons } from "./advice";
import { Suggestion, suggestionMarks } from "./Suggestion";
import { Why } from "./Why";
import "./hint.css";

/** The move and why. */
function Advice({ position, hint }: { position: Position; hint: Hint }) {
  const { game } = position;
  const { side, move, value, choice } = hint.move;
  const onBoard = reasonOnBoard(hint);
  const hopeless = value.outcome === "loss" && !choice;
  return (
    <>
      <p class="hint-move">
        {fill(playText(move), { move: <Chips game={game} side={side} moves={[move]} /> })}{" "}
        <span class={`value-words tone-${OUTCOME_TONES[value.outcome]}`}>
          {t(hopeless ? "hint.lost" : `hint.${value.outcome}`, { n: movesToWin(value) })}
        </span>
      </p>
      {toldReasons(hint).map((reason, index) => (
        <Why key={index} position={position} reason={reason} onBoard={reason === onBoard} />
      ))}
    </>
  );
}

/** Where to look. With no move better than another, there is only the opponent's threat to look at. */
function Look({ game, hint }: { game: GameId; hint: Hint }) {
  const { look, threat, move } = hint;
  return (
    <p>
      {lookText(hint)}{" "}
      {look.code === "lost" && threat && <ReasonSentence game={game} mover={move.side} reason={threat} />}{" "}
      <span class="visually-hidden">{listOf(look.cells)}</span>
    </p>
  );
}

/** A hint during a game: first where to look, and then the move with its reason. */
export function HintPanel({ position, step, onMore, onShown, onMarks }: HintProps) {
  const { game, pos } = position;
  const answer = useAnswer<Either<Hint, EstimatedHint>>(`${game}/hint`, { pos });
  const { exact: hint, estimate } = tellApart<Hint, EstimatedHint>(answer.data);
  useLayoutEffect(() => {
    if (answer.data) onShown();
    if (hint) onMarks(hintMarks(hint, step, position));
    if (estimate) onMarks(suggestionMarks(estimate, step, position));
  }, [answer.data, step]);

  const told = step >= MOVE_STEP;
  return (
    <section class="card hint explanation" aria-label={t("hint")}>
      <Icon name="hint" />
      <div aria-live="polite">
        {!answer.data && !answer.problem && <p class="muted">{t("thinking")}</p>}
        {hint && told && <Advice position={position} hint={hint} />}
        {hint && !told && <Look game={game} hint={hint} />}
        {hint && <Exactness position={position} />}
        {estimate && <Suggestion position={position} hint={estimate} told={told} />}
        <Trouble {...answer} />
      </div>
      {answer.data && !told && (
        <Button
          look="small"
          onClick={() => {
            // This button is about to go, and the move is made on the board.
            document.querySelector<HTMLElement>('.spots [tabindex="0"]')?.focus({ preventScroll: true });
            onMore();
          }}
        >
          {t("hint.more")}
        </Button>
      )}
    </section>
  );
}
