// What puzzles and lessons both show around a task.

import { problemText, sideName } from "../../board/words";
import { listOf } from "../../lib/i18n";
import { t as shell } from "../../texts";
import { Button } from "../../ui/Button";
import { Status } from "../../ui/GameLayout";
import { useTroubleText } from "../../ui/trouble";
import { moveName } from "../explain/Chips";
import { knownReasons, Reasons } from "../explain/Reasons";
import { lookText, MOVE_STEP, playText } from "../hint/advice";
import { t } from "../texts";
import type { Task } from "../types";
import { VariationStatus } from "../VariationStatus";
import { movesToWin } from "../values";
import type { Solving, Tried } from "./useTask";
import "./task.css";

export const goalText = ({ goal, moves }: Task) => t(`goal.${goal}`, { n: moves });

export function toneOf({ phase, wrong, viewer }: Solving) {
  if (phase === "solved") return "good";
  if (wrong) return wrong.judgement.value.outcome === "win" ? "warn" : "bad";
  return viewer.variation && "hint";
}

function guidance({ game, task, movesLeft, taker, hint, hintStep, problem, hintProblem }: Solving): string {
  if (taker.urgent) return taker.prompt;
  if (problem) return t("task.unchecked", { cause: problemText(problem) });
  if (hintProblem) return problemText(hintProblem);
  if (hintStep > 0 && !hint) return t("thinking");
  if (hint && hintStep < MOVE_STEP) return lookText(hint);
  if (hint) return playText(hint.move.move).replace("{move}", moveName(hint.move.move));
  if (movesLeft < task.moves) return t("task.correct", { n: movesLeft });
  const goal = task.goal === "win" && task.moves === 1 ? "now" : task.goal;
  return t(`task.find.${goal}`, { side: sideName(game, task.side) });
}

export function TaskStatus({ solving, praise }: { solving: Solving; praise?: string }) {
  const { game, task, phase, wrong, movesLeft, taker, hint, hintStep, viewer } = solving;
  const trouble = useTroubleText();
  if (phase === "solved") return <Status game={game} headline={t("task.solved")} detail={praise} />;
  if (wrong) {
    const { value } = wrong.judgement;
    const headline = t(value.outcome === "win" ? "task.slower" : "task.wrong");
    return <Status game={game} headline={headline} detail={t(`task.${value.outcome}`, { n: movesToWin(value) })} />;
  }
  if (viewer.variation) return <VariationStatus viewer={viewer} />;
  const checking = phase === "checking";
  return (
    <>
      <Status
        game={game}
        side={task.side}
        headline={goalText({ ...task, moves: movesLeft })}
        detail={checking ? t(trouble ? "task.waiting" : "task.checking") : guidance(solving)}
        waiting={checking}
        notable={taker.urgent || !!(hint || trouble || solving.problem || solving.hintProblem)}
      />
      <p class="visually-hidden" aria-live="polite">
        {hint && hintStep < MOVE_STEP && listOf(hint.look.cells)}
      </p>
    </>
  );
}

/** The move to explain: the right one once it is found, a wrong one, or the hinted one. */
export function moveToExplain({ phase, key, wrong, hint, hintStep, turn }: Solving): Tried | undefined {
  const hinted = hint && hintStep >= MOVE_STEP ? { from: turn, judgement: hint.move } : undefined;
  return phase === "solved" ? key : (wrong ?? hinted);
}

type Shown = Pick<Solving, "game" | "viewer"> & Partial<Pick<Solving, "drawn">>;

export function TaskReasons({ solving: { game, viewer, drawn }, tried }: { solving: Shown; tried?: Tried }) {
  if (!tried || knownReasons(tried.judgement.reasons).length === 0) return null;
  return (
    <div class="explanation">
      <Reasons game={game} {...tried} viewer={viewer} drawn={drawn} />
    </div>
  );
}

/** One button that gives the next hint, or takes a wrong move back. It stays, so that it keeps the focus. */
export function HelpButton({ solving }: { solving: Solving }) {
  const { phase, hintStep, hintProblem, canHint, askForHint, tryAgain, viewer } = solving;
  if (phase === "failed" || (phase === "open" && viewer.variation)) {
    return (
      <Button icon="undo" look="primary" onClick={tryAgain}>
        {t("task.again")}
      </Button>
    );
  }
  const label = hintStep > 0 ? t("hint.more") : shell("play.hint");
  return (
    <Button icon={hintProblem ? "reset" : "hint"} unavailable={!canHint} onClick={askForHint}>
      {hintProblem ? shell("retry") : label}
    </Button>
  );
}
