import { useLayoutEffect } from "preact/hooks";
import { useAnswer } from "../../lib/answers";
import { listOf } from "../../lib/i18n";
import type { GameId, Position } from "../../lib/types";
import type { HintProps } from "../../play/hints";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Diagram } from "../Diagram";
import { Chips, fill } from "../explain/Chips";
import { knownReasons, ReasonSentence } from "../explain/Reasons";
import { reasonMarks } from "../marks";
import { extend } from "../notation";
import { Trouble } from "../Trouble";
import { t } from "../texts";
import type { Hint } from "../types";
import { movesToWin, OUTCOME_TONES } from "../values";
import { hintMarks, lookText, MOVE_STEP, playText, reasonOnBoard } from "./advice";
import "./hint.css";

/** How much of the best line stands in for a reason. */
const QUOTED_PLIES = 3;

/** The move and why. A reason that lies further ahead than the board can show gets a picture of its own. */
function Advice({ position, hint }: { position: Position; hint: Hint }) {
  const { game, pos } = position;
  const { side, move, value, line, choice, reasons } = hint.move;
  const onBoard = reasonOnBoard(hint);
  const reason = onBoard ?? knownReasons([...reasons, ...(hint.threat ? [hint.threat] : [])])[0];
  const chips = (moves: string[]) => <Chips game={game} side={side} moves={moves} />;
  const hopeless = value.outcome === "loss" && !choice;
  return (
    <>
      <p class="hint-move">
        {fill(playText(move), { move: chips([move]) })}{" "}
        <span class={`value-words tone-${OUTCOME_TONES[value.outcome]}`}>
          {t(hopeless ? "hint.lost" : `hint.${value.outcome}`, { n: movesToWin(value) })}
        </span>
      </p>
      <div class="hint-reason">
        <p>
          {reason ? (
            <ReasonSentence game={game} mover={side} reason={reason} />
          ) : (
            fill(t("hint.line"), { moves: chips(line.slice(0, QUOTED_PLIES)) })
          )}
        </p>
        {reason && !onBoard && (
          <Diagram game={game} pos={extend(pos, reason.path)} marks={(shown) => reasonMarks(reason, shown)} />
        )}
      </div>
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
