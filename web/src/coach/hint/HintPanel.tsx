import { useLayoutEffect } from "preact/hooks";
import { useAnswer } from "../../lib/answers";
import { listOf } from "../../lib/i18n";
import type { GameId, Position } from "../../lib/types";
import type { HintProps } from "../../play/hints";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Diagram } from "../Diagram";
import { Chips, fill } from "../explain/Chips";
import { isLong, ReasonSentence } from "../explain/Reasons";
import { analyseLink } from "../links";
import { reasonMarks } from "../marks";
import { extend } from "../notation";
import { PlanKey, PlanLinks, PlanWords } from "../plan/PlanWords";
import { Trouble } from "../Trouble";
import { t } from "../texts";
import type { Hint, Reason } from "../types";
import { movesToWin, OUTCOME_TONES } from "../values";
import { hintMarks, lookText, MOVE_STEP, playText, reasonOnBoard, toldReasons } from "./advice";
import "./hint.css";

/** A reason that lies further ahead than the board can show gets a picture of its own. */
function Why({ position, reason, onBoard }: { position: Position; reason: Reason; onBoard: boolean }) {
  const { game, pos, turn, moves } = position;
  const there = extend(pos, reason.path);
  const { plan } = reason;
  return (
    <div class="hint-reason">
      <p>
        <ReasonSentence game={game} mover={turn} reason={reason} you={turn} />
      </p>
      {!onBoard && <Diagram game={game} pos={there} marks={(shown) => reasonMarks(reason, shown)} />}
      {plan && isLong(reason) && (
        <p>
          <PlanWords game={game} plan={plan} you={turn} />
        </p>
      )}
      {plan && <PlanKey game={game} plan={plan} />}
      {!onBoard && reason.path.length > 1 && (
        <Button look="small" href={analyseLink(game, there, moves.length + 1)}>
          {t("hint.follow")}
        </Button>
      )}
      {plan && <PlanLinks game={game} pos={there} />}
    </div>
  );
}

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
  const answer = useAnswer<Hint>(`${game}/hint`, { pos });
  const hint = answer.data;
  useLayoutEffect(() => {
    if (!hint) return;
    onShown();
    onMarks(hintMarks(hint, step, position));
  }, [hint, step]);

  const told = step >= MOVE_STEP;
  return (
    <section class="card hint explanation" aria-label={t("hint")}>
      <Icon name="hint" />
      <div aria-live="polite">
        {!hint && !answer.problem && <p class="muted">{t("thinking")}</p>}
        {hint && told && <Advice position={position} hint={hint} />}
        {hint && !told && <Look game={game} hint={hint} />}
        <Trouble {...answer} />
      </div>
      {hint && !told && (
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
